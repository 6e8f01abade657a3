import { StoreFailure } from '../cluster/errors';
import { hostNames } from '../hosts/host-names';
import { LIVE } from '../sources/source-rows';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { readTenures } from './hosts/tenures';
import { mayLag } from './remembered';
import type { Logs } from './subject';

/** Events are added and removed only together with a change to their source's row, or to `removals`. */
const STAMPS = `SELECT
  md5(concat((SELECT count(*) FROM host_names), ' ', (SELECT sum(own) FROM removals), ' ',
    string_agg(concat_ws(' ', id,
    CASE WHEN stamp <> '${LIVE}' THEN concat_ws(' ', stamp, status, records, events, importedAt) END
  ), ',' ORDER BY id))) AS stamp,
  concat_ws(' ', sum(records), sum(events)) AS counts
  FROM sources`;

interface Stamps {
  stamp: string;
  /** The only one to change when live events arrive from known hosts. */
  counts: string;
}

const latest = new WeakMap<Workspace, Stamps & { logs: Promise<Logs> }>();

async function readLogs(db: Sql): Promise<Logs> {
  const hosts = await hostNames(db);
  const hostless = await db.all('FROM host_names WHERE name IS NULL LIMIT 1');
  const sensed = hostless.length > 0 ? await readTenures({ db, hosts }) : [];
  return { db, hosts, sensed };
}

/** The same `Logs` until the events change; under live events, for as long as they `mayLag`. */
export async function logsOf(workspace: Workspace): Promise<Logs> {
  const stamps = await workspace.db.one<Stamps>(STAMPS);
  const known = latest.get(workspace);
  if (known?.stamp === stamps.stamp) {
    const logs = await known.logs;
    if (known.counts === stamps.counts || mayLag(logs.hosts)) return logs;
    if (latest.get(workspace) !== known) return logsOf(workspace);
  }
  const logs = readLogs(workspace.db);
  latest.set(workspace, { ...stamps, logs });
  logs.catch(() => latest.delete(workspace));
  return logs;
}

/**
 * For what triage shows beside an alert's events. While the cluster fails, it is worked out from
 * the events that matched rules, and `isPartial` is set.
 */
export async function evenIfDown<Result>(
  workspace: Workspace,
  work: (logs: Logs, isPartial: boolean) => Promise<Result>,
) {
  try {
    return await work(await logsOf(workspace), false);
  } catch (error) {
    if (!(error instanceof StoreFailure)) throw error;
    return work(await readLogs(workspace.db.local), true);
  }
}
