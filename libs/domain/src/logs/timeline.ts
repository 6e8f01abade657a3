import { dayjs } from '../time/dayjs';

/** Both in milliseconds. */
export interface EventSpan {
  firstEvent: number;
  lastEvent: number;
}

const UNIT_MS = {
  // dayjs's own year has no leap days.
  year: dayjs.duration(365.25, 'days').asMilliseconds(),
  day: dayjs.duration(1, 'day').asMilliseconds(),
  hour: dayjs.duration(1, 'hour').asMilliseconds(),
  minute: dayjs.duration(1, 'minute').asMilliseconds(),
  second: dayjs.duration(1, 'second').asMilliseconds(),
};

type Unit = keyof typeof UNIT_MS;

/** The axis that just holds the spans. Around a single moment it is two seconds long. */
export function axisAround(spans: readonly EventSpan[]): EventSpan {
  const first = Math.min(...spans.map(({ firstEvent }) => firstEvent));
  const last = Math.max(...spans.map(({ lastEvent }) => lastEvent));
  const room = last - first < UNIT_MS.second ? UNIT_MS.second : 0;
  return { firstEvent: first - room, lastEvent: last + room };
}

/** Where a span lies on an axis, in shares of its length, or on which side it is out of sight. */
export function placeOn(axis: EventSpan, { firstEvent, lastEvent }: EventSpan) {
  if (lastEvent < axis.firstEvent) return 'before';
  if (firstEvent > axis.lastEvent) return 'after';
  const shareAt = (time: number) =>
    Math.min(1, Math.max(0, (time - axis.firstEvent) / (axis.lastEvent - axis.firstEvent)));
  return { start: shareAt(firstEvent), length: shareAt(lastEvent) - shareAt(firstEvent) };
}

/** A span's length in the largest unit that it has two of. */
export function lengthOf({ firstEvent, lastEvent }: EventSpan): { amount: number; unit: Unit } {
  const ms = lastEvent - firstEvent;
  const unit = (Object.keys(UNIT_MS) as Unit[]).find((each) => ms >= 2 * UNIT_MS[each]) ?? 'second';
  return { amount: ms / UNIT_MS[unit], unit };
}
