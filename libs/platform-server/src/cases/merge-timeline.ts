import type { Schemas } from '@parapet/api-contract';
import type { CaseRecord } from './record';
import type { Citation, CitingAlert } from './store';

type Line = Schemas['CaseLine'];

const inTime = (a: Line, b: Line) => a.time - b.time || (a.id < b.id ? -1 : 1);

/**
 * One line for each event and entry, the oldest first. An event's line has its id, and until the
 * event is read, the best description that the case itself holds.
 */
export function mergeTimeline(
  { pins, entries }: Pick<CaseRecord, 'pins' | 'entries'>,
  alerts: readonly CitingAlert[],
  citations: readonly Citation[],
) {
  const events = new Map<string, Line>();
  function lineOf(id: string, time: number, description: string) {
    const line = events.get(id) ?? { id, time, description, alerts: [], pins: [] };
    events.set(id, line);
    return line;
  }

  for (const { eventId, time, description, ...pin } of pins) {
    lineOf(eventId, time, description).pins.push(pin);
  }

  const byAlert = new Map<string, Map<string, number>>();
  for (const { alertId, eventId, time } of citations) {
    byAlert.set(alertId, (byAlert.get(alertId) ?? new Map<string, number>()).set(eventId, time));
  }
  let omittedEvents = 0;
  const worstFirst = alerts.toSorted((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1));
  for (const { eventCount, ...alert } of worstFirst) {
    const own = [...(byAlert.get(alert.id) ?? [])]
      .map(([eventId, time]) => lineOf(eventId, time, alert.name))
      .sort(inTime);
    const omitted = Math.max(0, eventCount - own.length);
    omittedEvents += omitted;
    for (const line of own) {
      line.alerts.push(omitted > 0 && line === own.at(-1) ? { ...alert, omitted } : alert);
    }
  }

  const stated = entries.map((entry): Line => {
    const { id, time, text } = entry;
    return { id, time, description: text, entry, alerts: [], pins: [] };
  });
  return { lines: [...events.values(), ...stated].sort(inTime), omittedEvents };
}
