import { describeEvent, logOf } from '@parapet/logs/products';
import type { CaseStore, CitingAlert } from '@parapet/platform-server/cases/store';
import { SEVERITY_OF_LEVEL } from '../alerts/levels';
import { eventLines, valueText } from '../events/event-lines';
import { eventIdOf, parseEventId, readEvents, type EventKey } from '../events/stored-event';
import { graphOf } from '../objects/graph-of';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { ALERTS_OF_CASE } from './case-alerts';

const SEARCHED_AT_ONCE = 1000;

export function caseEvidence(workspace: Workspace, sql: Sql) {
  const read = (eventIds: string[]) =>
    readEvents(
      sql,
      eventIds.flatMap((id) => parseEventId(id) ?? []),
    );

  return {
    citingAlerts: (id) =>
      sql.all<CitingAlert>(
        `SELECT id, name, score, level, ${SEVERITY_OF_LEVEL} AS severity, match_count AS eventCount
         FROM ${ALERTS_OF_CASE}`,
        { id },
      ),

    async citations(id, most, alertId) {
      const rows = await sql.all<EventKey & { alertId: string }>(
        `WITH held AS (
           SELECT alert_id, ts, key FROM pins
           WHERE alert_id IN (SELECT alert_id FROM case_alerts WHERE case_id = $id)
         ), wanted AS (
           FROM held WHERE alert_id = coalesce($alertId, alert_id)
         ), lengthy AS (
           -- Only these, since min sets aside room for all that it may keep, for each alert.
           SELECT alert_id FROM wanted GROUP BY alert_id HAVING count(*) > $most
         ), ends AS (
           SELECT min({ts: ts, key: key}, $most - 1) || [max({ts: ts, key: key})] AS events
           FROM wanted SEMI JOIN lengthy USING (alert_id) GROUP BY alert_id
         )
         SELECT alert_id AS alertId, ts, key FROM held SEMI JOIN (
           SELECT unnest(events, recursive := true) FROM ends
           UNION ALL SELECT ts, key FROM wanted ANTI JOIN lengthy USING (alert_id)
           UNION ALL SELECT ts, key FROM case_items WHERE case_id = $id AND part = 'pins'
         ) USING (ts, key) ORDER BY ts, key`,
        { id, most, alertId },
      );
      return rows.map((row) => ({
        alertId: row.alertId,
        eventId: eventIdOf(row),
        time: Math.max(0, row.ts),
      }));
    },

    async countMissing(id) {
      const { missing } = await sql.one<{ missing: number }>(
        `SELECT count(*) AS missing
         FROM (SELECT DISTINCT ts, key FROM case_events WHERE case_id = $id)
         ANTI JOIN sightings USING (ts, key)`,
        { id },
      );
      return missing;
    },

    async events(eventIds) {
      const lines = await eventLines(workspace, await read(eventIds));
      return new Map(lines.map((line) => [line.eventId ?? '', line]));
    },

    async eventTexts(eventIds) {
      const texts = new Map<string, string>();
      for (let from = 0; from < eventIds.length; from += SEARCHED_AT_ONCE) {
        for (const event of await read(eventIds.slice(from, from + SEARCHED_AT_ONCE))) {
          const values = Object.values(event.fields).map(valueText);
          texts.set(event.id, [describeEvent(event), logOf(event), ...values].join('\n'));
        }
      }
      return texts;
    },

    graph: async (eventIds, mostNodes) => graphOf(workspace, await read(eventIds), mostNodes),
  } satisfies Partial<CaseStore>;
}
