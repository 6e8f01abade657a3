import { dayjs } from './dayjs';
import type { Span } from './period';

/** The seconds that one bar counts. Ends are inclusive, and the last bar ends with the period. */
export function barSpan(start: number, bucketSeconds: number, period: Span): Span {
  const next = start + bucketSeconds;
  return { from: start, to: next >= period.to ? period.to : next - 1 };
}

export type TickUnit = 'second' | 'minute' | 'dayAndTime' | 'day' | 'date' | 'month';

/** The least that tells a chart's five ticks apart, and places them. All in seconds. */
export function tickUnit({ from, to }: Span, now: number): TickUnit {
  const span = dayjs.duration(to - from, 'seconds');
  if (span.asMinutes() <= 10) return 'second';
  // A day and its last bar. Beyond that, clock times repeat.
  if (span.asHours() <= 25) return 'minute';
  if (span.asDays() <= 5) return 'dayAndTime';
  if (span.asYears() > 1) return 'month';
  return dayjs.duration(now - from, 'seconds').asDays() > 180 ? 'date' : 'day';
}
