import type { QueryParams } from '@parapet/api-contract';
import { linkAlerts } from '@parapet/platform-server/incidents/link-alerts';
import {
  MOST_COMPARED,
  type Findings,
  type Hold,
} from '@parapet/platform-server/incidents/suggest';
import { IN_PERIOD } from '../alerts/matching';
import { summariseAlert, type AlertRow } from '../alerts/alert-rows';
import { logsOf } from '../objects/logs-of';
import type { Logs } from '../objects/subject';
import type { Platform } from '../platform';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { countingIn } from './company';
import { readScenes } from './scenes';

const HOLDS = 'case_alerts JOIN cases ON cases.id = case_id';

export const holdsOn = (sql: Sql, alertIds: string[]) =>
  sql.all<Hold>(
    `SELECT alert_id AS alertId, id, name, status = 'closed' AS isClosed FROM ${HOLDS}
     WHERE alert_id IN (SELECT unnest($alertIds))`,
    { alertIds },
  );

async function link(workspace: Workspace, logs: Logs, rows: AlertRow[]) {
  const { scenes, sampled } = await readScenes(
    logs,
    rows.map(({ id }) => id),
  );
  const company = await countingIn(workspace, logs);
  return { ...(await linkAlerts(rows.map(summariseAlert), scenes, company)), sampled };
}

/** The console asks again after every write, and most writes change no link. */
const latest = new WeakMap<Logs, { stamp: string; linked: ReturnType<typeof link> }>();

async function linksOf(workspace: Workspace, rows: AlertRow[]) {
  const logs = await logsOf(workspace);
  const stamp = rows.map(({ id, match_count: count }) => `${id} ${count}`).join();
  const known = latest.get(logs);
  if (known?.stamp === stamp) return known.linked;
  const linked = link(workspace, logs, rows);
  latest.set(logs, { stamp, linked });
  linked.catch(() => latest.delete(logs));
  return linked;
}

export async function findIncidents(
  { workspace, imports }: Platform,
  { from, to }: QueryParams<'listSuggestedIncidents'>,
): Promise<Findings> {
  const importing = imports.progress !== undefined;
  // Those in a case come last, or a large case would leave no room to suggest anything.
  const rows = await workspace.db.all<AlertRow & { candidates: number }>(
    `SELECT * EXCLUDE (rule_seen), count(*) OVER () AS candidates FROM alerts
     WHERE ${IN_PERIOD} AND (status <> 'closed' OR verdict = 'true_positive')
       AND id NOT IN (SELECT alert_id FROM ${HOLDS} WHERE cases.status = 'closed')
     ORDER BY id IN (SELECT alert_id FROM case_alerts), score DESC, last_seen DESC, id LIMIT ${MOST_COMPARED}`,
    { from, to },
  );
  return {
    ...(await linksOf(workspace, rows)),
    alerts: rows.map(summariseAlert),
    candidates: rows[0]?.candidates ?? 0,
    holds: await holdsOn(
      workspace.db,
      rows.map(({ id }) => id),
    ),
    importing,
  };
}
