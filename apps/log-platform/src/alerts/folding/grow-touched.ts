import type { Sql } from '../../workspace/sql';
import { GAP, LONGEST, WITH_REACH } from './spans';

// One end at a time, so that the two together cannot pass a day.
const REACHES = [
  `m.ts >= first_seen AND m.ts < least(last_seen + ${GAP}, first_seen + ${LONGEST})`,
  `m.ts <= last_seen AND m.ts > greatest(first_seen - ${GAP}, last_seen - ${LONGEST})`,
];

const PIN_GAINED = `
  INSERT INTO pins FROM gained;
  DELETE FROM loose USING gained g WHERE (loose.rule_id, loose.ts, loose.key) = (g.rule_id, g.ts, g.key);
  UPDATE alerts SET first_seen = least(first_seen, first), last_seen = greatest(last_seen, last),
    first_key = CASE WHEN (first, earliest) < (first_seen, first_key) THEN earliest ELSE first_key END,
    match_count = match_count + n
  FROM (
    SELECT alert_id, min(ts) AS first, min((ts, key))[2] AS earliest, max(ts) AS last, count(*) AS n
    FROM gained GROUP BY alert_id
  ) WHERE alert_id = id`;

/**
 * An open alert that someone works on gains the free `matches` next to it, but never another's.
 * Gives the ids of those that grew.
 */
export async function growTouched(sql: Sql, matches: string, scope: string) {
  const open = `(FROM alerts WHERE touched AND status <> 'closed' AND ${scope})`;
  const grown = new Set<string>();
  if ((await sql.all(`SELECT 1 FROM ${open} LIMIT 1`)).length === 0) return grown;
  await sql.run(`
    CREATE OR REPLACE TEMP TABLE loose AS
    SELECT m.*, reach FROM ${matches} m ${WITH_REACH}
    SEMI JOIN ${open} USING (rule_id, subject)
    ANTI JOIN (FROM alerts WHERE NOT touched) a
      ON a.rule_id = m.rule_id AND a.subject = m.subject AND m.ts BETWEEN a.first_seen AND a.last_seen`);
  for (const reach of REACHES) {
    for (;;) {
      const gainers = await sql.all<{ id: string }>(`
        CREATE OR REPLACE TEMP TABLE gained AS
          SELECT min(a.id) AS alert_id, m.rule_id, m.ts, m.key
          FROM loose m JOIN ${open} a USING (rule_id, subject) WHERE ${reach} GROUP BY ALL;
        SELECT DISTINCT alert_id AS id FROM gained`);
      if (gainers.length === 0) break;
      await sql.run(PIN_GAINED);
      for (const { id } of gainers) grown.add(id);
    }
  }
  return grown;
}
