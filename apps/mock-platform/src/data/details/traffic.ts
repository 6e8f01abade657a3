import type { Schemas } from '@parapet/api-contract';
import { carrierOf, type Entry, type Seeded } from '../entries';
import { times } from '../random';
import { DAY, HOUR, MINUTE } from '../time';
import { randomFor, type View } from './view';

export type Network = Seeded<'url'> | Seeded<'domain'> | Seeded<'ip'>;

const LEAST_HOURS_SHOWN = 48;
const EVERYDAY_SPAN = 2 * DAY;

const carriedBy = (entry: Entry) =>
  entry.related.filter((other) => carrierOf(other)?.id === entry.id) as Network[];

/** When mails and alerts saw it, as times ago. */
const sightings = (entry: Entry) => [
  entry.ago,
  ...entry.related.filter(({ kind }) => kind === 'email').map(({ ago }) => ago),
  ...(entry.alerts ?? [])
    .flatMap(({ steps }) => steps)
    .filter(({ objects }) => objects.some(({ id }) => id === entry.id))
    .map(({ ago }) => ago),
];

/** An attack leaves only what its story tells, and an everyday site has been visited for days. */
function firstSeenAgo(entry: Network): number {
  const usual = entry.verdict === 'high' ? entry.ago : entry.ago + EVERYDAY_SPAN;
  return Math.max(usual, ...sightings(entry), ...carriedBy(entry).map(firstSeenAgo));
}

/** Requests by the hour since 1970: its own, and all of those that it carries. */
function requests(entry: Network, view: View): Map<number, number> {
  const counts = new Map<number, number>();
  const add = (hour: number, count: number) => counts.set(hour, (counts.get(hour) ?? 0) + count);
  const hourOf = (ago: number) => Math.floor(view.millis(ago) / HOUR);
  const first = firstSeenAgo(entry);

  for (const part of carriedBy(entry)) {
    for (const [hour, count] of requests(part, view)) add(hour, count);
  }
  if (entry.verdict !== 'high') {
    const random = randomFor(entry, 'activity');
    const level = random.int(3, 90);
    for (let hour = hourOf(first); hour <= hourOf(entry.ago); hour++) {
      const daylight = Math.sin(((hour % 24) / 24) * Math.PI) ** 4;
      add(hour, Math.round(level * daylight * (0.7 + random.next() * 0.6)));
    }
  } else if (entry.kind === 'domain' && entry.facts.category === 'Command and control') {
    for (let ago = first; ago >= entry.ago; ago -= MINUTE) add(hourOf(ago), 1);
  }
  for (const hour of [first, ...sightings(entry)].map(hourOf)) if (!counts.get(hour)) add(hour, 1);
  return counts;
}

export function describeTraffic(entry: Network, view: View): Partial<Schemas['NetworkIndicator']> {
  const counts = requests(entry, view);
  const [firstHour, lastHour] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const activeHours = lastHour - firstHour + 1;
  const start = Math.max(0, Math.min(firstHour, lastHour + 1 - LEAST_HOURS_SHOWN));
  const activityHistory = times(lastHour + 1 - start, (index) => ({
    time: (start + index) * 3600,
    count: counts.get(start + index) ?? 0,
  }));
  const total = activityHistory.reduce((sum, { count }) => sum + count, 0);
  const peak = activityHistory.reduce((most, hour) => (hour.count > most.count ? hour : most));
  return {
    firstSeen: view.seconds(firstSeenAgo(entry)),
    lastSeen: view.seconds(entry.ago),
    totalActivities: total,
    hourlyAverageActivities: Math.round((total / activeHours) * 10) / 10,
    peakHourTime: peak.time,
    peakHourActivities: peak.count,
    activityHistory,
  };
}
