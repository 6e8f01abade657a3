import type { Filter } from '@parapet/detection/filter/filter';
import { answersTo } from '@parapet/detection/query/searchable';
import type { Cluster } from './cluster';
import { finishDeletions } from './deletions';
import { queryFields, type Document } from './document';
import { tooManyEvents } from './errors';
import { all, none, translate, type Dsl } from './translate';

export interface Finding {
  /** The parts of each document that are wanted besides `ts` and `key`, such as `common.user.name`. */
  parts?: string[];
  order?: 'asc' | 'desc';
  /** How many the reader is likely to take. */
  pageSize?: number;
  /** Past this many it refuses. */
  most?: number;
  /** Narrows the search further. */
  among?: Dsl;
  signal?: AbortSignal;
}

export type Found = Pick<Document, 'ts' | 'key'> & Partial<Document>;

interface Hits {
  hits: { total?: { value: number }; hits: { sort: [number, number]; _source?: Document }[] };
}

const [PAGE_OF_KEYS, PAGE_OF_DOCUMENTS] = [10_000, 2000];
const FOR_MATCHER = ['time', 'common', 'fields'];

/** It counts no further than `upTo`. */
export async function countFound(cluster: Cluster, query: Dsl, upTo: number, signal?: AbortSignal) {
  const body = { query, size: 0, track_total_hits: upTo > 0x7fffffff || upTo };
  return (await cluster.search<Hits>(body, signal)).hits.total?.value ?? 0;
}

/**
 * Exactly the events that answer the filter, a page at a time, by time and then key. Those two are
 * unique together, so each page starts after the last with nothing to keep open on the cluster.
 */
export async function* findEvents(cluster: Cluster, filter: Filter, finding: Finding = {}) {
  const { parts = [], order = 'asc', pageSize = Infinity, most, among = all(), signal } = finding;
  await finishDeletions(cluster);
  const { sure, maybe } = translate(filter);
  const hasDoubts = (await countFound(cluster, all(among, maybe, none(sure)), 1, signal)) > 0;
  const query = all(among, hasDoubts ? maybe : sure);
  const isAllWanted = most !== undefined && pageSize === Infinity;
  if (isAllWanted && (await countFound(cluster, query, most + 1, signal)) > most) {
    throw tooManyEvents(most);
  }
  const wanted = hasDoubts ? [...parts, ...FOR_MATCHER] : parts;
  const fullPage = wanted.length > 0 ? PAGE_OF_DOCUMENTS : PAGE_OF_KEYS;
  const page = {
    query,
    _source: wanted.length > 0 && wanted,
    sort: [{ ts: order }, { key: 'asc' }],
    size: hasDoubts ? fullPage : Math.min(pageSize, fullPage),
    track_total_hits: false,
  };
  for (let after: number[] | undefined, read = 0; ; read += page.size) {
    if (most !== undefined && read > most) throw tooManyEvents(most);
    const { hits } = (await cluster.search<Hits>({ ...page, search_after: after }, signal)).hits;
    const found = hits.map(({ sort: [ts, key], _source }): Found => ({ ..._source, ts, key }));
    yield hasDoubts
      ? found.filter((event) => answersTo(filter, queryFields(event as Document)))
      : found;
    if (hits.length < page.size) return;
    after = hits.at(-1)?.sort;
  }
}
