import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import type { Triaged } from '@parapet/platform-server/triage/state';
import type { Sql } from '../workspace/sql';
import { SEVERITIES } from './levels';
import { objectOfSubject } from './subject';

const USERS_NAMED = 3;

export interface StateColumns {
  status: Schemas['AlertStatus'];
  owner_id?: string;
  owner_name?: string;
  verdict?: Schemas['AlertVerdict'];
  verdict_reason?: string;
  closed_at?: number;
  closed_by?: string;
}

export interface AlertRow extends StateColumns {
  id: string;
  rule_id: string;
  subject: string;
  name: string;
  level: keyof typeof SEVERITIES;
  score: number;
  first_seen: number;
  last_seen: number;
  match_count: number;
  users?: string[];
  version: number;
  touched: boolean;
  /** The rule as it was when someone first worked on the alert, as JSON. */
  rule_seen?: string;
}

/** The alert of this id, or the one that it has become part of. */
export async function findAlert(sql: Sql, id: string) {
  const [alert] = await sql.all<AlertRow>('FROM alerts WHERE id = $id', { id });
  if (alert) return alert;
  const [heir] = await sql.all<AlertRow>(
    `FROM alerts WHERE id IN (
       SELECT alert_id FROM alert_events
       SEMI JOIN (FROM former_alerts WHERE id = $id) USING (rule_id, ts, key))`,
    { id },
  );
  if (!heir) throw notFound('alert', id);
  return heir;
}

export const stateOf = (row: StateColumns): Triaged => ({
  status: row.status,
  owner: row.owner_id ? { id: row.owner_id, name: row.owner_name ?? row.owner_id } : null,
  verdict: row.verdict,
  verdictReason: row.verdict_reason,
  closedAt: row.closed_at,
  closedBy: row.closed_by,
});

export function summariseAlert(row: AlertRow): Schemas['AlertSummary'] {
  const mainObject = objectOfSubject(row.subject);
  return {
    id: row.id,
    name: row.name,
    score: row.score,
    severity: SEVERITIES[row.level],
    level: row.level,
    ...stateOf(row),
    mainObject,
    host: mainObject?.kind === 'host' ? mainObject : undefined,
    users: row.users?.slice(0, USERS_NAMED),
    userCount: row.users?.length,
    ruleId: row.rule_id,
    firstSeen: Math.max(0, row.first_seen),
    lastSeen: Math.max(0, row.last_seen),
    matchCount: row.match_count,
    version: row.version,
  };
}

/** In the order of the ids. */
export async function summariseAlerts(sql: Sql, ids: readonly string[]) {
  const rows = await sql.all<AlertRow>(
    `SELECT * EXCLUDE (rule_seen) FROM alerts WHERE id IN (SELECT unnest($ids))
     ORDER BY list_position($ids, id)`,
    { ids },
  );
  return rows.map(summariseAlert);
}
