import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Of the heap. New worlds stop first, so that those in use have room to go on. */
const SHARES = { newWorld: 0.5, work: 0.6 };
/** Garbage may take this further share before it is worth collecting to see what is really kept. */
const GARBAGE_SHARE = 0.08;
/** A finding that the heap is full stands this long, so that a refusal is quick. */
const FULL_FOR_MS = 2000;

const { heap_size_limit: heapBytes } = getHeapStatistics();
const usedBytes = () => getHeapStatistics().used_heap_size;

export const MOST_LISTED_CHARS = heapBytes / 32;
export const MORE_HEAP = 'give Node a larger heap with --max-old-space-size';

const caches: Pick<Map<unknown, unknown>, 'clear'>[] = [];
let full: { keptBytes: number; at: number } | undefined;

/** A cache that is emptied before anything is refused. */
export function expendable<Cache extends (typeof caches)[number]>(cache: Cache) {
  caches.push(cache);
  return cache;
}

/** Says that something large was let go, so that the next check measures again. */
export function noteFreed() {
  if (full) full.at = -Infinity;
}

function measureKeptBytes() {
  for (const cache of caches) cache.clear();
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return usedBytes();
}

/**
 * Whether the heap can take `bytes` more. It is measured, not counted, because worlds grow in too
 * many ways: sample data, scenarios, rules, writes, journals and calls that wait.
 */
export function hasRoom(purpose: keyof typeof SHARES, bytes = 0) {
  const most = heapBytes * SHARES[purpose] - bytes;
  if (most <= 0) return false;
  if (full && full.keptBytes > most) {
    if (performance.now() - full.at < FULL_FOR_MS) return false;
  } else if (usedBytes() <= most + heapBytes * GARBAGE_SHARE) return true;

  const keptBytes = measureKeptBytes();
  full = keptBytes > most ? { keptBytes, at: performance.now() } : undefined;
  return !full;
}
