import type { Span } from './period';

/** The seconds that one bar counts. Ends are inclusive, and the last bar ends with the period. */
export function barSpan(start: number, bucketSeconds: number, period: Span): Span {
  const next = start + bucketSeconds;
  return { from: start, to: next >= period.to ? period.to : next - 1 };
}

const MINUTE = 60;
const DAY = 86_400;

export type TickUnit = 'second' | 'minute' | 'dayAndTime' | 'day' | 'date' | 'month';

/** The least that tells a chart's five ticks apart, and places them. All in seconds. */
export function tickUnit({ from, to }: Span, now: number): TickUnit {
  const span = to - from;
  if (span <= 10 * MINUTE) return 'second';
  if (span <= 2 * DAY) return 'minute';
  if (span <= 5 * DAY) return 'dayAndTime';
  if (span > 365 * DAY) return 'month';
  return now - from > 180 * DAY ? 'date' : 'day';
}
