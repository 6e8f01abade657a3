import type { Sql } from '../workspace/sql';
import { stampAlerts } from './stamp';

const AMONG = 'IN (SELECT unnest($ids))';

/** From here on the alerts keep their matches, ids and rules, whatever is imported or removed. */
export async function touchAlerts(sql: Sql, ids: readonly string[]) {
  const untouched = `SELECT id FROM alerts WHERE NOT touched AND id ${AMONG}`;
  await sql.run(`INSERT INTO pins FROM alert_events WHERE alert_id IN (${untouched})`, { ids });
  await sql.run(
    `UPDATE alerts SET touched = true, match_count = coalesce(pinned, 0), rule_seen = rule,
       tags_seen = tags
     FROM (
       FROM (SELECT id, rule_id FROM alerts WHERE NOT touched AND id ${AMONG})
       LEFT JOIN (
         SELECT alert_id AS id, count(*) AS pinned FROM pins WHERE alert_id ${AMONG} GROUP BY ALL
       ) USING (id)
       LEFT JOIN (
         SELECT id AS rule_id, rule, json_extract(rule, '$.tags')::VARCHAR AS tags FROM rules
         WHERE id IN (SELECT rule_id FROM alerts WHERE id ${AMONG})
       ) USING (rule_id)
     ) now
     WHERE now.id = alerts.id`,
    { ids },
  );
  // Matches that were stored but not yet folded have just joined them.
  await stampAlerts(sql);
}
