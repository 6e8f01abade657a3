import { refuse } from '../causes';
import { HttpError, notFound } from '../errors';
import type { CaseRecord, Part } from './record';
import type { CaseStore, Change } from './store';

const CHANGED_MEANWHILE = 409001;

export const CASE_LIMITS = {
  alerts: 20_000,
  objects: 500,
  tasks: 200,
  notes: 500,
  pins: 2000,
  entries: 1000,
};

/** A case after a change, and what its history says of that. */
export interface Outcome extends Pick<Change, 'action' | 'detail'> {
  next: CaseRecord;
}

/** Gives nothing where the case stays as it is. */
export type Edit = (
  record: CaseRecord,
  store: CaseStore,
) => Outcome | undefined | Promise<Outcome | undefined>;

export function requireRoom(what: keyof typeof CASE_LIMITS, count: number) {
  const limit = CASE_LIMITS[what];
  if (count <= limit) return;
  const message = `A case holds ${limit.toLocaleString('en')} ${what} at most.`;
  throw refuse(message, { reason: 'full', limit });
}

/** Text as it is kept: without the spaces around it, and with one kind of line end. */
export const tidy = (text: string) => text.trim().replace(/\r\n?/g, '\n');

const tidied = (value: unknown) => (typeof value === 'string' ? tidy(value) : value);

/**
 * The fields that a request really changes. It conflicts only where a colleague has changed the
 * same field since the user saw it, and to something else.
 */
export function changedFields<Fields extends object>(
  current: Required<Fields>,
  wanted: Fields & { was?: NoInfer<Fields> },
  what: string,
): Partial<Fields> {
  const changes = (Object.keys(current) as (keyof Fields)[]).flatMap((field) => {
    const [value, seen] = [tidied(wanted[field]), tidied(wanted.was?.[field])];
    if (value === undefined || value === current[field] || value === seen) return [];
    if (seen === undefined || seen === current[field]) return [[field, value]];
    const message = `Someone else has changed the ${String(field)} of ${what}.`;
    throw new HttpError(409, CHANGED_MEANWHILE, message);
  });
  return Object.fromEntries(changes) as Partial<Fields>;
}

export const isEmpty = (changes: object) => Object.keys(changes).length === 0;

/** The fields that every new item has. */
export function stamp({ user, now }: CaseStore) {
  return { id: crypto.randomUUID(), author: user.name, createdAt: now };
}

type Item<Name extends Part> = CaseRecord[Name][number];

export function itemOf<Name extends Part>(record: CaseRecord, part: Name, id: string): Item<Name> {
  const item = record[part].find((each) => each.id === id);
  if (!item) throw notFound(`item among the ${part}`, id);
  return item;
}

/** The item takes the place of the one with its id, or else comes last. */
export function withItem<Name extends Exclude<Part, 'conclusions'>>(
  record: CaseRecord,
  part: Name,
  item: Item<Name>,
): CaseRecord {
  const items: Item<Name>[] = record[part];
  const place = items.findIndex(({ id }) => id === item.id);
  if (place >= 0) return { ...record, [part]: items.with(place, item) };
  requireRoom(part, items.length + 1);
  return { ...record, [part]: [...items, item] };
}

/** The history quotes what was removed, so that no one's words are lost. */
export const removing =
  <Name extends Part>(part: Name, action: Change['action'], quote: (item: Item<Name>) => string) =>
  (id: string): Edit =>
  (record) => {
    const items: Item<Name>[] = record[part];
    const item = items.find((each) => each.id === id);
    const next = { ...record, [part]: items.filter((each) => each !== item) };
    return item && { next, action, detail: quote(item) };
  };

export const timeText = (time: number | undefined) =>
  time === undefined ? undefined : new Date(time).toISOString().replace('.000', '');
