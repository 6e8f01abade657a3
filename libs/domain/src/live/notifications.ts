const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const KEPT_PER_TYPE = 250;

export type NotificationAge = { unit: 'now' } | { unit: 'minute' | 'hour' | 'day'; count: number };

export function notificationAge(time: number, now: number): NotificationAge {
  const age = now - time;
  if (age <= 5 * MINUTE) return { unit: 'now' };
  if (age <= HOUR) return { unit: 'minute', count: Math.floor(age / MINUTE) };
  if (age <= DAY) return { unit: 'hour', count: Math.floor(age / HOUR) };
  return { unit: 'day', count: Math.floor(age / DAY) };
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
