import type { RequestBody, Schemas } from '@parapet/api-contract';
import { describeChanges } from '../changes';
import { notFound } from '../errors';
import type { Pin } from './record';
import {
  changedFields,
  isEmpty,
  itemOf,
  removing,
  stamp,
  tidy,
  timeText,
  withItem,
  type Edit,
} from './rules';

const quotePin = ({ time, description, comment }: Pin) =>
  [timeText(time), description, comment].filter(Boolean).join(' · ');

const quoteEntry = ({ time, text }: Schemas['CaseEntry']) => `${timeText(time)} · ${text}`;

export const pinEvent =
  (body: RequestBody<'pinCaseEvent'>): Edit =>
  async (record, store) => {
    const event = (await store.events([body.eventId])).get(body.eventId);
    if (!event) throw notFound('event', body.eventId);
    const { eventId = body.eventId, time, description } = event;
    const comment = tidy(body.comment ?? '');
    const held = record.pins.filter((pin) => pin.eventId === eventId);
    if (held.some((pin) => !comment || pin.comment === comment)) return undefined;
    // A comment takes the place of a pin that has none.
    const bare = held.find((pin) => !pin.comment);
    const pin = {
      ...stamp(store),
      ...(bare && { id: bare.id }),
      eventId,
      time,
      description,
      comment,
    };
    return { next: withItem(record, 'pins', pin), action: 'pinned', detail: quotePin(pin) };
  };

export const changePin =
  (id: string, body: RequestBody<'updateCasePin'>): Edit =>
  (record, { user }) => {
    const pin = itemOf(record, 'pins', id);
    const changes = changedFields<{ comment?: string }>({ comment: pin.comment }, body, 'this pin');
    if (isEmpty(changes)) return undefined;
    const next = { ...pin, ...changes, editedBy: user.name };
    const detail = describeChanges({
      Comment: [pin.comment || undefined, next.comment || undefined],
    });
    return { next: withItem(record, 'pins', next), action: 'changedPin', detail };
  };

export const removePin = removing('pins', 'unpinned', quotePin);

export const addEntry =
  ({ time, text }: RequestBody<'addCaseEntry'>): Edit =>
  (record, store) => {
    const entry = { ...stamp(store), time, text: tidy(text) };
    return {
      next: withItem(record, 'entries', entry),
      action: 'addedEntry',
      detail: quoteEntry(entry),
    };
  };

export const changeEntry =
  (id: string, body: RequestBody<'updateCaseEntry'>): Edit =>
  (record, { user }) => {
    const entry = itemOf(record, 'entries', id);
    const current = { time: entry.time, text: entry.text };
    const changes = changedFields<Partial<typeof current>>(current, body, 'this entry');
    if (isEmpty(changes)) return undefined;
    const next = { ...entry, ...changes, editedBy: user.name };
    const detail = describeChanges({
      Time: [timeText(entry.time), timeText(next.time)],
      Text: [entry.text, next.text],
    });
    return { next: withItem(record, 'entries', next), action: 'changedEntry', detail };
  };

export const removeEntry = removing('entries', 'removedEntry', quoteEntry);
