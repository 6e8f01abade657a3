import { randomBytes } from 'node:crypto';
import { commonFields } from '@parapet/logs/products';
import { eventIdOf, readEvents, type EventKey } from '../events/stored-event';
import type { Sql } from '../workspace/sql';

/** The starter rules in `rules/simulation`. */
const RULES = `('6c0f1d52-8b3e-4f7a-a1c9-5e2d7b40c813', 'b94a27e6-03d1-4c58-8f62-1a7c9e35d0b4')`;
const MARKERS = /parapet-simulation-[0-9a-f]{16}/g;
/** Far more than people's runs make. Of a flood, the newest are the ones that may be waited for. */
const MOST_EVENTS = 1000;

export const newMarker = () => `parapet-simulation-${randomBytes(8).toString('hex')}`;

export async function canRaiseAlert(sql: Sql) {
  const rules = await sql.all(
    `SELECT id FROM rules WHERE id IN ${RULES} AND level <> 'informational'`,
  );
  return rules.length > 0;
}

/** The markers in the events of alerts since a time, each with the first event that has it. */
export async function alertedMarkers(sql: Sql, since: number) {
  const recent = `rule_id IN ${RULES} AND ts >= $since`;
  const cited = await sql.all<EventKey & { alertId: string }>(
    `SELECT ts, key, min(alert_id) AS alertId FROM alert_events WHERE ${recent}
     GROUP BY ALL ORDER BY ts DESC LIMIT ${MOST_EVENTS}`,
    { since },
  );
  const alerts = new Map(cited.map((each) => [eventIdOf(each), each.alertId]));
  const events = await readEvents(sql, cited);
  return new Map(
    events.flatMap((event) => {
      const found = {
        loggedAt: event.ts,
        target: commonFields(event)['host.name'],
        alertId: alerts.get(event.id),
      };
      const markers = JSON.stringify(event.fields).match(MARKERS) ?? [];
      return markers.map((marker) => [marker, found] as const);
    }),
  );
}
