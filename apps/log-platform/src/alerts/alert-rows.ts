import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import type { Sql } from '../workspace/sql';
import { SEVERITIES } from './levels';
import { objectOfSubject } from './subject';

export interface AlertRow {
  id: string;
  rule_id: string;
  subject: string;
  name: string;
  level: keyof typeof SEVERITIES;
  score: number;
  first_seen: number;
  last_seen: number;
  match_count: number;
  status: Schemas['AlertStatus'];
  owner_id?: string;
  owner_name?: string;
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

export const summariseAlert = (row: AlertRow): Schemas['AlertSummary'] => ({
  id: row.id,
  name: row.name,
  score: row.score,
  severity: SEVERITIES[row.level],
  level: row.level,
  status: row.status,
  owner: row.owner_id ? { id: row.owner_id, name: row.owner_name ?? row.owner_id } : null,
  mainObject: objectOfSubject(row.subject),
  firstSeen: Math.max(0, row.first_seen),
  lastSeen: Math.max(0, row.last_seen),
  matchCount: row.match_count,
  version: row.version,
});
