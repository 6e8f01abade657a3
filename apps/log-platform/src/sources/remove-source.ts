import type { Sql } from '../workspace/sql';

/** Removes a source and the events that no other holds. Give it a transaction. */
export async function removeSource(sql: Sql, id: number) {
  await sql.run('CREATE TEMP TABLE seen AS SELECT ts, key FROM sightings WHERE source = $id', {
    id,
  });
  await sql.run('DELETE FROM sightings WHERE source = $id', { id });
  await sql.run('DELETE FROM sources WHERE id = $id', { id });
  await sql.run(`
    CREATE TEMP TABLE gone AS FROM seen ANTI JOIN sightings USING (ts, key);
    INSERT INTO unfolded SELECT DISTINCT rule_id FROM matches SEMI JOIN gone USING (ts, key);
    DELETE FROM matches m USING gone WHERE m.ts = gone.ts AND m.key = gone.key;
    DELETE FROM events e USING gone WHERE e.ts = gone.ts AND e.key = gone.key`);

  const { shared } = await sql.one<{ shared: number }>(
    'SELECT (SELECT count(*) FROM seen) - (SELECT count(*) FROM gone) AS shared',
  );
  if (shared === 0) return;
  // Events that it shared now count towards the next source that has them.
  await sql.run(`
    UPDATE sources SET events = coalesce((
      SELECT count(*) FROM (SELECT min(source) AS first FROM sightings GROUP BY ts, key)
      WHERE first = sources.id
    ), 0)`);
}
