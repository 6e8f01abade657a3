import { openWorkspace } from '../../src/workspace/workspace';

/** All that an import decides, without what depends on when it ran. */
export async function contentsOf(folder) {
  const { db } = await openWorkspace(folder);
  try {
    return {
      events: await db.one(
        'SELECT count(*) AS count, bit_xor(hash(events))::VARCHAR AS digest FROM events',
      ),
      sightings: await db.all(
        `SELECT path, count(*) AS count, bit_xor(hash(ts, key, record))::VARCHAR AS digest
         FROM sightings JOIN sources ON id = source GROUP BY path ORDER BY path`,
      ),
      sources: await db.all('SELECT * EXCLUDE (id, importedAt) FROM sources ORDER BY path'),
      alerts: await db.all('SELECT * EXCLUDE (revision) FROM alerts ORDER BY id'),
    };
  } finally {
    await db.close();
  }
}
