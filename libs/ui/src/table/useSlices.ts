import { startTransition, useEffect, useState, type Key } from 'react';

/** About a screenful, and what a slow machine lays out without a stutter. */
const SLICE = 17;

/** How many rows are new or have another row above them. One arrival counts two at most. */
export function countMoved(before: readonly Key[], after: readonly Key[]): number {
  const above = new Map(before.map((key, index) => [key, before[index - 1]]));
  return after.filter((key, index) => !above.has(key) || above.get(key) !== after[index - 1])
    .length;
}

/**
 * How many rows to draw. After a wholesale change, such as a sort, they come a slice at a time from
 * the top. While they are `inUse` none is ever taken away, which would lose the focus.
 */
export function useSlices(keys: readonly Key[], inUse: boolean): number {
  const [drawn, setDrawn] = useState({ keys, limit: SLICE });
  let { limit } = drawn;
  // By position, since a key that comes twice would count as moved on every render.
  if (keys.length !== drawn.keys.length || keys.some((key, index) => key !== drawn.keys[index])) {
    if (countMoved(drawn.keys, keys) > SLICE && !inUse) limit = SLICE;
    else if (limit >= drawn.keys.length) limit = Infinity;
    setDrawn({ keys, limit });
  }

  const isPartial = limit < keys.length;
  useEffect(() => {
    if (!isPartial) return;
    startTransition(() => setDrawn((last) => ({ ...last, limit: last.limit + SLICE })));
  }, [isPartial, drawn]);

  return Math.min(limit, keys.length);
}
