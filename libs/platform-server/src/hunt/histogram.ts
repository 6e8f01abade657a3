import type { Schemas } from '@parapet/api-contract';

const MOST_BUCKETS = 120;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const STEPS = [
  ...[1, 2, 5, 10, 30].flatMap((count) => [count, count * MINUTE]),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
].sort((a, b) => a - b);

export interface Period {
  from?: number;
  to?: number;
}

const seconds = (milliseconds = 0) => Math.floor(milliseconds / 1000);

/** Empty buckets of a round length, over the period, or else over the events that were searched. */
export function emptyHistogram(
  period: Period,
  { firstEvent, lastEvent }: Schemas['Searched'],
): Schemas['EventHistogram'] {
  const from = period.from ?? seconds(firstEvent ?? (period.to ?? 0) * 1000);
  const to = period.to ?? Math.max(from, seconds(lastEvent));
  const shortest = (to - from + 1) / MOST_BUCKETS;
  const bucketSeconds = STEPS.find((step) => step >= shortest) ?? Math.ceil(shortest / DAY) * DAY;
  const first = from - (from % bucketSeconds);
  const length = Math.max(0, Math.floor((to - first) / bucketSeconds) + 1);
  const buckets = Array.from({ length }, (_, at) => ({
    start: first + at * bucketSeconds,
    count: 0,
  }));
  return { bucketSeconds, buckets };
}

/** Adds matches to the bucket of their time. */
export function addToHistogram(
  { bucketSeconds, buckets }: Schemas['EventHistogram'],
  milliseconds: number,
  count = 1,
) {
  const at = Math.floor((seconds(milliseconds) - (buckets[0]?.start ?? 0)) / bucketSeconds);
  const bucket = buckets[Math.max(0, at)];
  if (bucket) bucket.count += count;
}
