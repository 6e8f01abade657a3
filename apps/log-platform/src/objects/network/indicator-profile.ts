import type { Schemas } from '@parapet/api-contract';
import { plainAddress, plainDomain } from '../indicators/spellings';
import type { Opened } from '../open-object';
import { q, rowsOf } from '../query';
import { tallied } from '../scans';
import type { Logs } from '../subject';

const HOUR = 3600;
/** Over a longer span, the history lists only the hours with events and those beside them. */
const MOST_HOURS = 24 * 31;

function withQuietHours(busy: { time: number; count: number }[]) {
  const counts = new Map(busy.map(({ time, count }) => [time, count]));
  const [first, last] = [busy[0]?.time ?? 0, busy.at(-1)?.time ?? 0];
  const hours = (last - first) / HOUR + 1;
  const times =
    hours <= MOST_HOURS
      ? Array.from({ length: hours + 2 }, (_, index) => first + (index - 1) * HOUR)
      : [...new Set(busy.flatMap(({ time }) => [time - HOUR, time, time + HOUR]))];
  const history = times.filter((time) => time >= 0);
  return { hours, history: history.map((time) => ({ time, count: counts.get(time) ?? 0 })) };
}

function siteOf(url: string) {
  const host = URL.parse(url)?.hostname;
  const address = host && plainAddress(host);
  return address ? { hostedIP: [address] } : { domainName: host ? plainDomain(host) : undefined };
}

/** Logs give no reputation, registration or place. */
export async function indicatorProfile(
  { db }: Logs,
  { ref, named, seen }: Opened,
): Promise<Schemas['NetworkIndicator']> {
  const own = tallied(named, q`SELECT ts, weight FROM events WHERE ${named}`, HOUR * 1000);
  const busy = await rowsOf<{ time: number; count: number }>(
    db,
    q`SELECT greatest(ts, 0) // ${HOUR * 1000} * ${HOUR} AS time, sum(weight) AS count
      FROM ${own} GROUP BY 1 ORDER BY 1`,
  );
  const { hours, history } = withQuietHours(busy);
  const [peak] = busy.toSorted((a, b) => b.count - a.count);
  return {
    objectName: ref.id,
    ...(ref.kind === 'url' && siteOf(ref.id)),
    firstSeen: Math.floor(seen.firstSeen / 1000),
    lastSeen: Math.floor(seen.lastSeen / 1000),
    totalActivities: seen.eventCount,
    hourlyAverageActivities: Math.round((100 * seen.eventCount) / hours) / 100,
    peakHourTime: peak?.time,
    peakHourActivities: peak?.count,
    activityHistory: history,
  };
}
