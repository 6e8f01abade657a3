import type { Filter } from '@parapet/detection/filter/filter';
import type { Cluster } from './cluster';
import { finishDeletions } from './deletions';
import { tooManyEvents } from './errors';
import { findEvents, type Found } from './find';
import { all, isLong, none, translate } from './translate';

export interface Grouping {
  /** Common fields. */
  names: string[];
  /** No group has events on both sides of one of these times, or of a multiple of `step`. */
  cuts: number[];
  step?: number;
  most: number;
  signal?: AbortSignal;
}

/** It stands for `weight` events. */
export type Weighed = Found & { weight?: number };

interface Bucket {
  key: Record<string, string | null>;
  doc_count: number;
  first: { value: number };
  last: { value: number };
}

const PAGE = 10_000;

/** How many of the cuts an event's time has reached. */
const STRETCH = `
  long ts = doc['ts'].value; int low = 0; int high = params.cuts.size();
  while (low < high) { int mid = (low + high) / 2; if (params.cuts[mid] <= ts) { low = mid + 1 } else { high = mid } }
  return low`;

function sourcesOf({ names, cuts, step }: Grouping) {
  const script = { source: STRETCH, params: { cuts: cuts.toSorted((a, b) => a - b) } };
  return [
    { product: { terms: { field: 'product', missing_bucket: true } } },
    ...names.map((name) => ({
      [name]: { terms: { field: `common.${name}`, missing_bucket: true } },
    })),
    ...(cuts.length > 0 ? [{ stretch: { terms: { script, value_type: 'long' } } }] : []),
    ...(step ? [{ step: { histogram: { field: 'ts', interval: step } } }] : []),
  ];
}

/**
 * The events that answer the filter, grouped by the cluster. A group comes as its first and its
 * last event, so that a minimum, a maximum and a sum of weights are those of all its events.
 */
export async function* tallyEvents(cluster: Cluster, filter: Filter, grouping: Grouping) {
  const { names, most, signal } = grouping;
  await finishDeletions(cluster);
  // What the cluster cannot judge, or holds too long a value to group by, comes event by event.
  const query = all(translate(filter).sure, ...names.map((name) => none(isLong(name))));
  const parts = ['product', ...names.map((name) => `common.${name}`)];
  yield* findEvents(cluster, filter, { parts, among: none(query), most, signal });

  const aggs = { first: { min: { field: 'ts' } }, last: { max: { field: 'ts' } } };
  for (let after: object | undefined, count = 0; ;) {
    const composite = { size: PAGE, sources: sourcesOf(grouping), after };
    const { aggregations } = await cluster.search<{
      aggregations?: { groups: { buckets: Bucket[]; after_key?: object } };
    }>({ query, size: 0, track_total_hits: false, aggs: { groups: { composite, aggs } } }, signal);
    const { buckets = [], after_key } = aggregations?.groups ?? {};
    yield buckets.flatMap(({ key: values, doc_count, first, last }): Weighed[] => {
      const common = Object.fromEntries(names.map((name) => [name, values[name] ?? undefined]));
      // No event's key is negative.
      const group = { product: values.product as Found['product'], common, key: -(count += 1) };
      const rest = { ...group, ts: last.value, key: group.key - most, weight: doc_count - 1 };
      return [{ ...group, ts: first.value }, ...(rest.weight > 0 ? [rest] : [])];
    });
    if (count > most) throw tooManyEvents(most);
    if (buckets.length < PAGE) return;
    after = after_key;
  }
}
