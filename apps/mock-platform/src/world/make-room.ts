import { HttpError } from '@parapet/platform-server/errors';
import { hasRoom, MORE_HEAP, noteFreed } from '../data/heap';
import type { World } from './world';

/** Emptying a smaller journal would lose more than it gains. */
const SMALL_JOURNAL_BYTES = 20_000;

export const outOfMemory = (status: 429 | 503) =>
  new HttpError(
    status,
    status,
    `The mock is short of memory. Delete or reset some worlds, or ${MORE_HEAP}.`,
  );

/** Whether a call can take `bytes` more. To that end, the longest unused worlds lose their journals. */
export function makeRoom(worlds: { all: () => World[] }, bytes: number) {
  while (!hasRoom('work', bytes)) {
    const heavy = worlds
      .all()
      .filter(({ journal }) => journal.heapBytes > SMALL_JOURNAL_BYTES)
      .sort((a, b) => a.lastUsedAt - b.lastUsedAt);
    if (heavy.length === 0) return false;
    for (const { journal } of heavy.slice(0, Math.ceil(heavy.length / 2))) journal.forgetCalls();
    noteFreed();
  }
  return true;
}
