import { hostNames } from '../hosts/host-names';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { readTenures } from './hosts/tenures';
import type { Logs } from './subject';

/** Events are added and removed only together with a change to their source's row. */
const STAMP = `SELECT md5(coalesce(string_agg(
  concat_ws(' ', id, stamp, status, records, events, importedAt), ',' ORDER BY id), '')) AS stamp
  FROM sources`;

const latest = new WeakMap<Workspace, { stamp: string; logs: Promise<Logs> }>();

async function readLogs(db: Sql): Promise<Logs> {
  const hosts = await hostNames(db);
  const hostless = await db.all('SELECT 1 FROM events WHERE "host.name" IS NULL LIMIT 1');
  return { db, hosts, sensed: hostless.length > 0 ? await readTenures({ db, hosts }) : [] };
}

/** The same `Logs` until the events change. */
export async function logsOf(workspace: Workspace) {
  const { stamp } = await workspace.db.one<{ stamp: string }>(STAMP);
  const known = latest.get(workspace);
  if (known?.stamp === stamp) return known.logs;
  const logs = readLogs(workspace.db);
  latest.set(workspace, { stamp, logs });
  logs.catch(() => latest.delete(workspace));
  return logs;
}
