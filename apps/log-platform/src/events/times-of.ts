import type { Sql } from '../workspace/sql';

const MINUTE = 60_000;
const MOST_SPANS = 4;

/** Gives the part of a stored table that lies in certain times. */
export type During = (table: string) => string;

/**
 * The times of a small table's rows, as a few spans written out, so that a scan skips every block
 * outside them. With one span, a single wrong clock would make it read all that is stored.
 */
export async function timesOf(sql: Sql, rows: string): Promise<During> {
  const spans = await sql.all<{ first: number; last: number }>(`
    WITH minutes AS (SELECT min(ts) AS first, max(ts) AS last FROM ${rows} GROUP BY ts // ${MINUTE}),
    gaps AS (SELECT *, first - lag(last) OVER (ORDER BY first) AS gap FROM minutes),
    cuts AS (
      SELECT *, gap > ${MINUTE} AND row_number() OVER (ORDER BY gap DESC NULLS LAST) < ${MOST_SPANS} AS cut
      FROM gaps
    )
    SELECT min(first) AS first, max(last) AS last
    FROM (SELECT *, count(*) FILTER (cut) OVER (ORDER BY first) AS span FROM cuts) GROUP BY span`);
  const conditions = spans.map(({ first, last }) => `ts BETWEEN ${first} AND ${last}`);
  const parts = conditions.length > 0 ? conditions : ['false'];
  return (table) => `(${parts.map((part) => `FROM ${table} WHERE ${part}`).join(' UNION ALL ')})`;
}
