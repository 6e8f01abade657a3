import type { RequestBody } from '@parapet/api-contract';
import { describeChanges } from '../changes';
import { HttpError, notFound } from '../errors';
import { ownerOf } from './details';
import { caseIdOf, noParts, PARTS, type CaseRecord } from './record';
import { requireRoom, tidy, type Edit, type Outcome } from './rules';
import type { CaseStore, Change } from './store';

const AUDITED: Record<Change['action'], string> = {
  opened: 'Opened a case',
  changed: 'Changed a case',
  concluded: "Wrote a case's conclusion",
  addedAlerts: 'Added alerts to a case',
  removedAlerts: 'Took alerts out of a case',
  addedNote: 'Added a note to a case',
  addedTask: 'Added a task',
  changedTask: 'Changed a task',
  removedTask: 'Removed a task',
  addedObject: 'Added an object to a case',
  changedObject: 'Changed an object of a case',
  removedObject: 'Took an object out of a case',
  pinned: 'Pinned an event',
  changedPin: 'Changed a pin',
  unpinned: 'Removed a pin',
  addedEntry: 'Added a timeline entry',
  changedEntry: 'Changed a timeline entry',
  removedEntry: 'Removed a timeline entry',
};

export async function findCase(store: CaseStore, id: string) {
  const record = await store.find(id);
  if (!record) throw notFound('case', id);
  return record;
}

async function keep(store: CaseStore, { next, action, detail }: Outcome, before?: CaseRecord) {
  await store.save({ ...next, updatedAt: store.now }, before);
  await store.record(next.id, { time: store.now, actor: store.user.name, action, detail });
  await store.audit({ action: AUDITED[action], target: next.id, detail });
}

export async function applyEdit(store: CaseStore, id: string, edit: Edit) {
  const record = await findCase(store, id);
  const outcome = await edit(record, store);
  if (outcome) await keep(store, outcome, record);
}

export async function addAlerts(store: CaseStore, id: string, alertIds: string[]) {
  const record = await findCase(store, id);
  const found = await store.resolveAlerts(alertIds);
  const held = new Set(await store.alertIds(id));
  const wanted = [...new Set(found.values())];
  const added = wanted.filter((alertId) => !held.has(alertId));
  requireRoom('alerts', held.size + added.length);
  if (added.length > 0) {
    await store.addAlerts(id, added);
    const detail = describeChanges({ Alerts: [[], added] });
    await keep(store, { next: record, action: 'addedAlerts', detail }, record);
  }
  const missing = [...new Set(alertIds)].filter((alertId) => !found.has(alertId));
  return { added, already: wanted.length - added.length, missing };
}

export async function removeAlerts(store: CaseStore, id: string, alertIds: string[]) {
  const record = await findCase(store, id);
  const unwanted = new Set(alertIds);
  const removed = (await store.alertIds(id)).filter((alertId) => unwanted.has(alertId));
  if (removed.length > 0) {
    await store.removeAlerts(id, removed);
    const detail = describeChanges({ Alerts: [removed, []] });
    await keep(store, { next: record, action: 'removedAlerts', detail }, record);
  }
  return { removed };
}

/** Resolves to the new case's id. */
export async function openCase(store: CaseStore, body: RequestBody<'createCase'>) {
  const { user, now } = store;
  const owner = body.ownerId === undefined ? user : await ownerOf(store, body.ownerId);
  const next: CaseRecord = {
    id: caseIdOf(await store.nextNumber()),
    name: tidy(body.name),
    description: tidy(body.description ?? ''),
    status: 'open',
    owner,
    author: user.name,
    createdAt: now,
    updatedAt: now,
    ...noParts(),
  };
  await keep(store, { next, action: 'opened', detail: next.name });
  if (body.alertIds) await addAlerts(store, next.id, body.alertIds);
  return next.id;
}

export async function removeCase(store: CaseStore, id: string) {
  const record = await findCase(store, id);
  if (PARTS.some((part) => record[part].length > 0) || (await store.alertIds(id)).length > 0) {
    throw new HttpError(409, 409, `${id} is not empty, so it can be closed but not removed.`);
  }
  await store.remove(id);
  const detail = [record.name, record.description].filter(Boolean).join(' · ');
  await store.audit({ action: 'Removed an empty case', target: id, detail });
}
