import type { EventKey } from '../events/event-key';
import { rowsFrom } from '../workspace/sql';
import { applyChanges } from './bulk';
import type { Cluster } from './cluster';

const AT_ONCE = 50_000;
const KEYS = rowsFrom('rows', { ts: 'BIGINT', key: 'BIGINT' });

/** Lists the events of a write that failed for deletion, whatever becomes of its transaction. */
export const takeBack = ({ db }: Cluster, events: EventKey[]) =>
  db.run(`INSERT INTO cluster_drops SELECT ts, key FROM ${KEYS}`, {
    rows: JSON.stringify(events.map(({ ts, key }) => ({ ts, key }))),
  });

/**
 * Deletes from the cluster what the workspace has removed. A removal only lists its events, so that
 * it can be undone with its transaction and made while the cluster is down. Every read and write
 * calls this first.
 */
export function finishDeletions(cluster: Cluster) {
  const { db, deleting } = cluster;
  return deleting.runExclusive(async () => {
    for (;;) {
      const listed = await db.all<EventKey & { isHeld: boolean }>(
        `SELECT ts, key, filled IS NOT NULL AS isHeld
         FROM (FROM cluster_drops LIMIT ${AT_ONCE}) LEFT JOIN cluster_events USING (ts, key)`,
      );
      if (listed.length === 0) return;
      if (cluster.outage) throw cluster.outage;
      // An event that was stored again since is kept.
      const gone = listed.filter(({ isHeld }) => !isHeld);
      await applyChanges(cluster, gone);
      await db.run(
        `DELETE FROM cluster_drops d USING ${KEYS} done
         WHERE d.ts = done.ts AND d.key = done.key`,
        { rows: JSON.stringify(listed) },
      );
    }
  });
}
