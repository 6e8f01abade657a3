import type { RequestBody } from '@parapet/api-contract';
import { refuse } from '../causes';
import { describeChanges } from '../changes';
import { versionOf } from '../versions';
import type { CaseRecord } from './record';
import {
  changedFields,
  isEmpty,
  itemOf,
  removing,
  stamp,
  tidy,
  withItem,
  type Edit,
} from './rules';

type Kept = CaseRecord['objects'][number];

const LONGEST_COMMENT = 2000;

/** The id of an object's item, from `<kind>:<id>`: the same in every case. */
export const objectKey = (object: string) => versionOf(object);

const quote = ({ object, comment }: Kept) =>
  [`${object.kind} ${object.name}`, comment].filter(Boolean).join(' · ');

export const changeObject =
  (id: string, body: RequestBody<'updateCaseObject'>): Edit =>
  (record) => {
    const kept = itemOf(record, 'objects', id);
    const current = { comment: kept.comment, indicator: kept.indicator };
    const changes = changedFields<Partial<typeof current>>(current, body, kept.object.name);
    if (isEmpty(changes)) return undefined;
    const next = { ...kept, ...changes };
    const detail = describeChanges({
      Comment: [kept.comment || undefined, next.comment || undefined],
      Indicator: [kept.indicator, next.indicator],
    });
    return {
      next: withItem(record, 'objects', next),
      action: 'changedObject',
      detail: `${kept.object.name} · ${detail}`,
    };
  };

export const addObject =
  (body: RequestBody<'addCaseObject'>): Edit =>
  (record, store) => {
    const { kind, id, name } = body.object;
    const key = objectKey(`${kind}:${id}`);
    const { indicator = false } = body;
    const said = tidy(body.comment ?? '');
    const held = record.objects.find((each) => each.id === key);
    if (!held) {
      const kept = {
        ...stamp(store),
        id: key,
        object: { kind, id, name },
        comment: said,
        indicator,
      };
      return {
        next: withItem(record, 'objects', kept),
        action: 'addedObject',
        detail: quote(kept),
      };
    }
    const isSaid = !said || `\n${held.comment}\n`.includes(`\n${said}\n`);
    const comment = isSaid ? held.comment : tidy(`${held.comment}\n${said}`);
    if (comment.length > LONGEST_COMMENT) {
      const limit = Math.max(0, LONGEST_COMMENT - held.comment.length - 1);
      const message = `The case holds this object, and its comment has room for ${limit} more characters.`;
      throw refuse(message, { reason: 'tooLong', field: 'comment', limit });
    }
    return changeObject(key, { comment, indicator: indicator || held.indicator })(record, store);
  };

export const removeObject = removing('objects', 'removedObject', quote);
