import type { EventKey } from '../events/stored-event';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { quoted, rowsFrom, type Sql } from '../workspace/sql';
import { markUnjudged } from './unjudged';

/** What a correlation now says of one input. All null when it no longer cites it. */
export interface Change extends EventKey {
  path: string;
  at: number | null;
  measure: number | null;
  leads: boolean | null;
}

const CHANGE_COLUMNS = {
  path: 'VARCHAR',
  ts: 'BIGINT',
  key: 'BIGINT',
  at: 'BIGINT',
  measure: 'DOUBLE',
  leads: 'BOOLEAN',
};

/** Makes the `matches` that `scope` selects equal to the events that correlations cite there. */
export const publishCitations = (sql: Sql, scope: string, live = false) =>
  sql.run(`
    CREATE OR REPLACE TEMP TABLE cited_now AS
      SELECT rule_id, ts, key, min(subject) AS subject FROM correlation_inputs
      WHERE ${scope} AND cited_at IS NOT NULL GROUP BY ALL;
    CREATE OR REPLACE TEMP TABLE cited_before AS
      SELECT rule_id, ts, key, subject FROM matches WHERE ${scope};
    CREATE OR REPLACE TEMP TABLE withdrawn AS FROM cited_before EXCEPT FROM cited_now;
    CREATE OR REPLACE TEMP TABLE added AS FROM cited_now EXCEPT FROM cited_before;
    DELETE FROM matches WHERE ${scope} AND (rule_id, ts, key) IN (SELECT (rule_id, ts, key) FROM withdrawn);
    INSERT INTO matches BY NAME FROM added ORDER BY ts;
    INSERT INTO unfolded SELECT DISTINCT rule_id FROM withdrawn;
    ${live ? 'INSERT INTO arrivals BY NAME FROM added' : 'INSERT INTO unfolded SELECT DISTINCT rule_id FROM added'}`);

/** Keeps what was judged, with the matches that follow from it and the work for chained rules. */
export async function saveCitations(sql: Sql, id: string, changes: Change[], live: boolean) {
  if (changes.length === 0) return;
  const first = changes.reduce((least, { ts }) => Math.min(least, ts), Infinity);
  const last = changes.reduce((most, { ts }) => Math.max(most, ts), -Infinity);
  const during = `ts BETWEEN ${first} AND ${last}`;
  const scope = `rule_id = ${quoted(id)} AND ${during}`;
  await sql.run(
    // Pieces that lie side by side say the same of the inputs between them.
    `CREATE OR REPLACE TEMP TABLE changes AS SELECT DISTINCT * FROM ${rowsFrom('rows', CHANGE_COLUMNS)}`,
    { rows: toJson(changes) },
  );
  await inTransaction(sql, async () => {
    await sql.run(`
      UPDATE correlation_inputs i SET cited_at = c."at", measure = c.measure, leads = c.leads
      FROM changes c
      WHERE i.rule_id = ${quoted(id)} AND i.${during} AND i.path = c.path AND i.ts = c.ts AND i.key = c.key`);
    const chained = `(
      FROM (FROM correlation_inputs WHERE part = ${quoted(id)} AND ${during}) i
      SEMI JOIN changes c ON c.path = i.part_path AND c.ts = i.ts AND c.key = i.key)`;
    await markUnjudged(sql, chained, live);
    await publishCitations(sql, scope, live);
  });
}
