import type { Sql } from '../workspace/sql';

/** Deletes the events whose `ts` and `key` a query selects, with their matches. */
export function dropEvents(sql: Sql, keys: string) {
  const from = (table: string) =>
    `DELETE FROM ${table} t USING (${keys}) gone WHERE t.ts = gone.ts AND t.key = gone.key`;
  // Also while DuckDB is the store: a move may have begun.
  return sql.run(`
    INSERT INTO unfolded SELECT DISTINCT rule_id FROM matches SEMI JOIN (${keys}) USING (ts, key);
    INSERT INTO cluster_drops SELECT ts, key FROM cluster_events SEMI JOIN (${keys}) USING (ts, key);
    ${['matches', 'hidden_matches', 'cluster_events', 'events'].map(from).join(';')}`);
}
