import type { Sql } from '../workspace/sql';

/** Deletes the events whose `ts` and `key` a query selects, with their matches. */
export const dropEvents = (sql: Sql, keys: string) =>
  sql.run(`
    INSERT INTO unfolded SELECT DISTINCT rule_id FROM matches SEMI JOIN (${keys}) USING (ts, key);
    DELETE FROM matches m USING (${keys}) gone WHERE m.ts = gone.ts AND m.key = gone.key;
    DELETE FROM events e USING (${keys}) gone WHERE e.ts = gone.ts AND e.key = gone.key`);
