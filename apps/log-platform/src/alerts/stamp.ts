import type { During } from '../events/times-of';
import type { Params, Sql } from '../workspace/sql';

const DUE = '(FROM alerts WHERE stamped_count IS DISTINCT FROM match_count)';
const USER = `nullif(lower("user.name"), '')`;

/** `named` selects an alert's `id` and the `name` of a user. An alert keeps the users that it has. */
const stamp = (sql: Sql, named: string, params?: Params) =>
  sql.run(
    `UPDATE alerts SET stamped_count = match_count, revision = nextval('alert_revisions'),
       users = list_sort(list_distinct(list_concat(users, names)))
     FROM (
       SELECT id, list(name) AS names
       FROM (SELECT id FROM ${DUE}) LEFT JOIN (SELECT DISTINCT * FROM (${named})) USING (id)
       GROUP BY id
     ) due
     WHERE due.id = alerts.id`,
    params,
  );

/**
 * Gives each alert that is new or has grown its users, and a revision above any that a list has
 * shown. Call it under the alerts' lock, in the transaction that made or grew them.
 */
export async function stampAlerts(sql: Sql) {
  const span = await sql.one<{ first?: number; last?: number }>(
    `SELECT min(first_seen) AS first, max(last_seen) AS last FROM ${DUE}`,
  );
  if (span.first === undefined) return;
  await stamp(
    sql,
    `SELECT alert_id AS id, ${USER} AS name
     FROM (FROM alert_events WHERE alert_id IN (SELECT id FROM ${DUE})) JOIN events USING (ts, key)
     WHERE ts BETWEEN $first AND $last`,
    span,
  );
}

/** The same after a live fold, reading only the events that have arrived. */
export const stampArrivals = (sql: Sql, during: During) =>
  stamp(
    sql,
    `SELECT a.id, unnest(part.users) AS name FROM ${DUE} a JOIN outdated part USING (rule_id, subject)
     WHERE NOT a.touched AND part.first_seen BETWEEN a.first_seen AND a.last_seen
     UNION ALL
     SELECT id, ${USER} FROM (
       SELECT a.id, ts, key FROM ${DUE} a JOIN fresh USING (rule_id, subject)
       WHERE NOT a.touched AND ts BETWEEN first_seen AND last_seen
       UNION ALL SELECT alert_id, ts, key FROM ${during('pins')}
     ) JOIN ${during('events')} USING (ts, key)`,
  );

export async function currentRevision(sql: Sql) {
  const { asOf = 0 } = await sql.one<{ asOf?: number }>('SELECT max(revision) AS asOf FROM alerts');
  return asOf;
}
