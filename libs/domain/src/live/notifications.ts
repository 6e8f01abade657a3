import { dayjs } from '../time/dayjs';

const KEPT_PER_TYPE = 250;

export type NotificationAge = { unit: 'now' } | { unit: 'minute' | 'hour' | 'day'; count: number };

export function notificationAge(time: number, now: number): NotificationAge {
  const age = dayjs.duration(now - time);
  if (age.asMinutes() <= 5) return { unit: 'now' };
  if (age.asHours() <= 1) return { unit: 'minute', count: Math.floor(age.asMinutes()) };
  if (age.asDays() <= 1) return { unit: 'hour', count: Math.floor(age.asHours()) };
  return { unit: 'day', count: Math.floor(age.asDays()) };
}

export const isUnread = (time: number, lastReadTime: number) => time > lastReadTime;

/** The newest of one type, newest first. Of two with one id, the later in the input stands. */
export function newestOfType<Item extends { id: string; type: number; time: number }>(
  items: readonly Item[],
  type: Item['type'],
): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()]
    .filter((item) => item.type === type)
    .sort((a, b) => b.time - a.time)
    .slice(0, KEPT_PER_TYPE);
}
