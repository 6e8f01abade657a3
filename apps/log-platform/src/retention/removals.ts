import { audit } from '../workspace/audit';
import { inTransaction } from '../workspace/database';
import type { Sql } from '../workspace/sql';

/** Events before this time have been removed, but for those that cases cite. */
export async function removedBefore(sql: Sql) {
  const { cutoff } = await sql.one<{ cutoff?: number }>(
    'SELECT max(cutoff) AS cutoff FROM removals',
  );
  return cutoff;
}

interface Noted {
  path: string;
  id?: string;
  notes?: string[];
}

/** Sources, or an import's files, each saying first what retention has taken from it. */
export async function withRemovalNotes<Row extends Noted>(sql: Sql, rows: Row[]): Promise<Row[]> {
  const removals = await sql.all<{ id: string; path: string; removed: number; cutoff: number }>(
    // Events that came back with a second reading were removed twice.
    `SELECT id::VARCHAR AS id, path, least(sum(r.records), s.records)::BIGINT AS removed, max(cutoff) AS cutoff
     FROM removals r JOIN sources s ON id = source
     WHERE path IN (SELECT unnest($paths)) GROUP BY id, path, s.records ORDER BY id`,
    { paths: rows.map(({ path }) => path) },
  );
  const byName = new Map(removals.flatMap((r) => [r.id, r.path].map((name) => [name, r] as const)));
  return rows.map((row) => {
    const { removed, cutoff } = byName.get(row.id ?? row.path) ?? {};
    if (!removed || cutoff === undefined) return row;
    const note = `Retention has removed ${removed.toLocaleString('en')} of its events, from before ${new Date(cutoff).toISOString()}.`;
    return { ...row, notes: [note, ...(row.notes ?? [])] };
  });
}

/** The audit log is in the other file, so this also runs at every start, for a pass that was killed. */
export async function auditRemovals(sql: Sql) {
  const { events, cutoff } = await sql.one<{ events?: number; cutoff: number }>(
    'SELECT sum(own)::BIGINT AS events, max(cutoff) AS cutoff FROM removals WHERE unaudited',
  );
  if (!events) return 0;
  const detail = `Events: ${events}. From before ${new Date(cutoff).toISOString()}.`;
  await audit(sql, { actor: 'Retention', action: 'Removed old events', detail });
  await inTransaction(sql, () =>
    sql.run(`
      CREATE TEMP TABLE totals AS
        SELECT source, sum(records), sum(own), max(cutoff), false FROM removals GROUP BY source;
      DELETE FROM removals;
      INSERT INTO removals FROM totals`),
  );
  return events;
}
