import type { RequestBody } from '@parapet/api-contract';
import { describeChanges } from '../changes';
import { ownerOf } from './details';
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

export const addTask =
  ({ title, ownerId = null, dueAt }: RequestBody<'addCaseTask'>): Edit =>
  async (record, store) => {
    const task = {
      ...stamp(store),
      title: tidy(title),
      done: false,
      owner: await ownerOf(store, ownerId),
      dueAt: dueAt ?? undefined,
    };
    return { next: withItem(record, 'tasks', task), action: 'addedTask', detail: task.title };
  };

export const changeTask =
  (id: string, body: RequestBody<'updateCaseTask'>): Edit =>
  async (record, store) => {
    const task = itemOf(record, 'tasks', id);
    const { title, done, owner } = task;
    const current = { title, done, ownerId: owner?.id ?? null, dueAt: task.dueAt ?? null };
    const changes = changedFields<Partial<typeof current>>(current, body, 'this task');
    if (isEmpty(changes)) return undefined;
    const { ownerId, dueAt, ...fields } = changes;
    const next = { ...task, ...fields };
    if (ownerId !== undefined) next.owner = await ownerOf(store, ownerId);
    if (dueAt !== undefined) next.dueAt = dueAt ?? undefined;
    if (fields.done !== undefined) {
      next.doneAt = fields.done ? store.now : undefined;
      next.doneBy = fields.done ? store.user.name : undefined;
    }
    const detail = describeChanges({
      Title: [title, next.title],
      Status: [done ? 'done' : 'open', next.done ? 'done' : 'open'],
      Owner: [owner?.name, next.owner?.name],
      Due: [timeText(task.dueAt), timeText(next.dueAt)],
    });
    return {
      next: withItem(record, 'tasks', next),
      action: 'changedTask',
      detail: fields.title ? detail : `${title} · ${detail}`,
    };
  };

export const removeTask = removing('tasks', 'removedTask', ({ title }) => title);
