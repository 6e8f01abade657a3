import type { QueryParams, Schemas } from '@parapet/api-contract';
import { notFound } from '../errors';
import { among, listPage } from '../list-page';
import { findCase } from './apply';
import { objectKey } from './objects';
import type { CaseStore } from './store';

const numberOf = ({ id }: { id: string }) => Number(/\d+$/.exec(id)?.[0]);

export async function listCases(store: CaseStore, query: QueryParams<'listCases'>) {
  const { alertId, eventId, sourceId, object, status, owner } = query;
  const holding = { alertId, eventId, sourceIds: sourceId, objectKey: object && objectKey(object) };
  const rows = (await store.list(holding))
    .filter((row) => among(status, row.status) && among(owner, row.owner?.id ?? 'none'))
    .sort((a, b) => b.updatedAt - a.updatedAt || numberOf(b) - numberOf(a));
  const { items, total } = listPage(rows, query, (row) => [
    row.id,
    row.name,
    row.description,
    row.owner?.name,
  ]);
  return { items: items.map(({ description: _, ...summary }) => summary), total };
}

/** The case as a row, without reading what people put into it. */
export async function summariseCase(store: CaseStore, id: string) {
  const [summary] = await store.list({ id });
  if (!summary) throw notFound('case', id);
  return summary;
}

export async function describeCase(store: CaseStore, id: string): Promise<Schemas['Case']> {
  const { conclusions, objects, tasks, notes, pins, entries } = await findCase(store, id);
  const sharing = objects.length > 0 ? await store.sharing(id) : [];
  const texts = (areReplaced: boolean) =>
    conclusions.flatMap(({ replaced = false, ...text }) => (replaced === areReplaced ? text : []));
  return {
    ...(await summariseCase(store, id)),
    conclusions: texts(false),
    earlierConclusions: texts(true),
    conclusionVersion: conclusions.at(-1)?.id ?? '0',
    objects: objects.map((kept) => ({
      ...kept,
      otherCases: sharing.flatMap(({ objectKey: key, ...other }) => (key === kept.id ? other : [])),
    })),
    tasks,
    notes,
    pinCount: pins.length,
    entryCount: entries.length,
  };
}
