import { COMMON_NAMES, type CommonFields } from '@parapet/logs/common-fields';
import type { Fields } from '@parapet/logs/event';
import { timesOf } from '../events/times-of';
import { ALL_MATCHES } from '../exceptions/find-fitting';
import { q, rowsOf, tableOf } from '../objects/query';
import type { Database } from '../workspace/database';
import { applyChanges } from './bulk';
import type { Cluster } from './cluster';
import { finishDeletions } from './deletions';
import { documentLine, type Document } from './document';
import { countMissing } from './health';
import { writeSettings } from './settings';

type Row = Omit<Document, 'common'> & CommonFields & { filled?: number };

const STRETCH = 8192;
const COMMON = COMMON_NAMES.map((name) => `"${name}"`).join();

export const countMoved = (db: Database) =>
  db.one<{ done: number; total: number }>(
    'SELECT (SELECT count(*) FROM cluster_events) AS done, count(*) AS total FROM events',
  );

/** The first row of each stretch that has events which the cluster has not acknowledged. */
export const stretchesLeft = (db: Database) =>
  db.all<{ start: number }>(
    `SELECT DISTINCT row - row % ${STRETCH} AS start
     FROM (SELECT rowid AS row, ts, key FROM events) ANTI JOIN cluster_events USING (ts, key)
     ORDER BY start`,
  );

/** Sends those events of one stretch, and says how many they were. */
export async function moveStretch(db: Database, cluster: Cluster, start: number) {
  const stretch = `(FROM events WHERE rowid >= ${start} AND rowid < ${start + STRETCH})`;
  const during = await timesOf(db, stretch);
  const rows = await db.all<Row>(
    `SELECT ts, key, filled, time, product, fields, raw, ${COMMON}
     FROM ${stretch} ANTI JOIN ${during('cluster_events')} USING (ts, key)`,
  );
  if (rows.length === 0) return 0;
  const changes = rows.map(({ ts, key, filled, time, product, fields, raw, ...columns }) => {
    const common = Object.fromEntries(Object.entries(columns).filter(([, v]) => v !== undefined));
    const line = documentLine({ ts, time, product, raw }, JSON.parse(fields) as Fields, common);
    return { ts, key, line: Buffer.from(line) };
  });
  await finishDeletions(cluster);
  await applyChanges(cluster, changes);
  const sent = rows.map(({ ts, key, filled }) => ({ ts, key, filled }));
  const table = tableOf(sent, { ts: 'BIGINT', key: 'BIGINT', filled: 'INTEGER' });
  await rowsOf(db, q`INSERT INTO cluster_events FROM ${table}`);
  return rows.length;
}

/**
 * Makes the cluster the store, if it has every event, and lets go of those that no alert needs.
 * A hidden match keeps its event, since it returns when its exception goes.
 * Nothing else may change the logs meanwhile.
 */
export async function switchOver(db: Database, cluster: Cluster) {
  const { done, total } = await countMoved(db);
  const missing = total - done + (await countMissing(cluster));
  if (missing !== 0) {
    await db.run('DELETE FROM cluster_events');
    throw new Error(
      `OpenSearch lacks ${missing} of the ${total} events, so the workspace keeps them all. Run this again to send them anew.`,
    );
  }
  await db.transaction(async (sql) => {
    await writeSettings(sql, { ...cluster.settings, inUse: true });
    await sql.run(`
      DELETE FROM events WHERE rowid IN (
        SELECT rowid FROM events ANTI JOIN ${ALL_MATCHES} USING (ts, key) ANTI JOIN pins USING (ts, key))`);
  });
  return total;
}
