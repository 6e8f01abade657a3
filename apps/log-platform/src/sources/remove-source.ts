import { dropEvents } from '../events/drop-events';
import type { Sql } from '../workspace/sql';

/** Deletes a source and the events that no other holds. Says how many of each kind it had. */
export async function dropSource(sql: Sql, id: number) {
  await sql.run(
    'CREATE OR REPLACE TEMP TABLE seen AS SELECT ts, key FROM sightings WHERE source = $id',
    { id },
  );
  await sql.run('DELETE FROM sightings WHERE source = $id', { id });
  await sql.run('DELETE FROM field_names WHERE source = $id', { id });
  await sql.run('DELETE FROM host_names WHERE source = $id', { id });
  await sql.run('DELETE FROM sources WHERE id = $id', { id });
  await sql.run(
    'CREATE OR REPLACE TEMP TABLE own AS FROM seen ANTI JOIN sightings USING (ts, key)',
  );
  const counts = await sql.one<{ own: number; shared: number }>(
    'SELECT count(*) AS own, (SELECT count(*) FROM seen) - count(*) AS shared FROM own',
  );
  if (counts.own > 0) await dropEvents(sql, 'FROM own');
  const removals = await sql.all<{ own: number }>(
    'DELETE FROM removals WHERE source = $id RETURNING own',
    { id },
  );
  return { ...counts, own: removals.reduce((sum, { own }) => sum + own, counts.own) };
}

/** Give it a transaction. */
export async function removeSource(sql: Sql, id: number) {
  const { shared } = await dropSource(sql, id);
  if (shared === 0) return;
  // Events that it shared now count towards the next source that has them.
  await sql.run(`
    UPDATE sources SET events = coalesce((
      SELECT count(*) FROM (SELECT min(source) AS first FROM sightings GROUP BY ts, key)
      WHERE first = sources.id
    ), 0) + (SELECT coalesce(sum(own), 0) FROM removals WHERE source = sources.id)`);
}
