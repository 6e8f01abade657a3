import { auditEntryOf, type Standing, type Step } from '@parapet/platform-server/triage/plan';
import type { Author } from '@parapet/platform-server/triage/state';
import { audit } from '../workspace/audit';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { stateOf, type AlertRow, type StateColumns } from './alert-rows';

const STATE = {
  status: 'VARCHAR',
  owner_id: 'VARCHAR',
  owner_name: 'VARCHAR',
  verdict: 'VARCHAR',
  verdict_reason: 'VARCHAR',
  closed_at: 'BIGINT',
  closed_by: 'VARCHAR',
} satisfies Record<keyof StateColumns, string>;

/** The columns that triage changes, each written by `write`. */
export const stateColumns = (write = (name: string) => name) =>
  Object.keys(STATE).map(write).join(', ');

export const standingOf = (row: AlertRow): Standing => ({
  ...stateOf(row),
  id: row.id,
  version: row.version,
  matchCount: row.match_count,
});

export async function standingsOf(sql: Sql, ids: readonly string[]) {
  const rows = await sql.all<AlertRow>(
    `SELECT id, version, match_count, ${stateColumns()} FROM alerts WHERE id IN (SELECT unnest($ids))`,
    { ids },
  );
  return new Map(rows.map((row) => [row.id, standingOf(row)]));
}

interface Saving {
  by: Author;
  changeId?: string;
  isUndo?: boolean;
}

/** Changes alerts that have been touched, with their history and an audit entry. */
export async function saveSteps(sql: Sql, steps: Step[], { by, changeId, isUndo = false }: Saving) {
  if (steps.length === 0) return;
  const rows = steps.map(({ alert, after }): StateColumns & { id: string } => ({
    id: alert.id,
    status: after.status,
    owner_id: after.owner?.id,
    owner_name: after.owner?.name,
    verdict: after.verdict,
    verdict_reason: after.verdictReason,
    closed_at: after.closedAt,
    closed_by: after.closedBy,
  }));
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE saved AS FROM ${rowsFrom('rows', { id: 'VARCHAR', ...STATE })}`,
    { rows: toJson(rows) },
  );
  await sql.run(
    `INSERT INTO alert_history BY NAME
     SELECT id AS alert_id, version + 1 AS version, $changeId AS change_id, $time AS time,
       $actor AS actor, $isUndo AS is_undo, match_count,
       ${stateColumns((name) => `saved.${name}, alerts.${name} AS old_${name}`)}
     FROM saved JOIN alerts USING (id)`,
    { changeId, time: by.time, actor: by.name, isUndo },
  );
  await sql.run(
    `UPDATE alerts SET ${stateColumns((name) => `${name} = saved.${name}`)},
       version = version + 1, revision = nextval('alert_revisions')
     FROM saved WHERE saved.id = alerts.id`,
  );
  await audit(sql, { actor: by.name, ...auditEntryOf(steps, isUndo) });
}
