import type { RequestBody } from '@parapet/api-contract';
import { describeChanges } from '../changes';
import { changedFields, isEmpty, stamp, tidy, withItem, type Edit } from './rules';
import type { CaseStore } from './store';

const EARLIER_KEPT = 50;

export const ownerOf = async (store: CaseStore, id: string | null) =>
  id === null ? null : store.findOwner(id);

export const changeDetails =
  (body: RequestBody<'updateCase'>): Edit =>
  async (record, store) => {
    const { id, name, description, status, owner } = record;
    const current = { name, description, status, ownerId: owner?.id ?? null };
    const changes = changedFields<Partial<typeof current>>(current, body, id);
    if (isEmpty(changes)) return undefined;
    const { ownerId, ...fields } = changes;
    const next = { ...record, ...fields };
    if (ownerId !== undefined) next.owner = await ownerOf(store, ownerId);
    if (fields.status) {
      next.closedAt = fields.status === 'closed' ? store.now : undefined;
      next.closedBy = fields.status === 'closed' ? store.user.name : undefined;
    }
    const detail = describeChanges({
      Name: [name, next.name],
      Description: [description || undefined, next.description || undefined],
      Status: [status.replace('_', ' '), next.status.replace('_', ' ')],
      Owner: [owner?.name, next.owner?.name],
    });
    return { next, action: 'changed', detail };
  };

/** A save replaces only the texts that its author could have seen. Any later one stays beside it. */
export const conclude =
  (body: RequestBody<'saveCaseConclusion'>): Edit =>
  (record, store) => {
    const text = tidy(body.text);
    const { conclusions } = record;
    const standing = conclusions.filter((each) => !each.replaced);
    const seen = standing.filter(({ id }) => Number(id) <= Number(body.version ?? Infinity));
    const isNew = text !== '' && !standing.some((each) => each.text === text);
    const replaced = seen.filter((each) => each.text !== text);
    if (!isNew && replaced.length === 0) return undefined;

    const id = String(Number(conclusions.at(-1)?.id ?? 0) + 1);
    const all = conclusions.map((each) =>
      replaced.includes(each) ? { ...each, replaced: true as const } : each,
    );
    if (isNew) all.push({ ...stamp(store), id, text });
    const forgotten = all.filter((each) => each.replaced).slice(0, -EARLIER_KEPT);
    const next = { ...record, conclusions: all.filter((each) => !forgotten.includes(each)) };
    const before = replaced.map((each) => each.text).join('\n\n') || undefined;
    const detail = describeChanges({ Conclusion: [before, text || undefined] });
    return { next, action: 'concluded', detail };
  };

export const addNote =
  ({ text }: RequestBody<'addCaseNote'>): Edit =>
  (record, store) => ({
    next: withItem(record, 'notes', { ...stamp(store), text: tidy(text) }),
    action: 'addedNote',
  });
