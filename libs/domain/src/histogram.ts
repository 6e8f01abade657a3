import type { Span } from './period';

/** The seconds that one bar counts. Ends are inclusive, and the last bar ends with the period. */
export function barSpan(start: number, bucketSeconds: number, period: Span): Span {
  const next = start + bucketSeconds;
  return { from: start, to: next >= period.to ? period.to : next - 1 };
}
