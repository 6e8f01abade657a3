import type { RequestBody, Schemas } from '@parapet/api-contract';
import { badRequest } from '@parapet/platform-server/errors';
import { requireAsSeen } from '@parapet/platform-server/triage/plan';
import { applyChange, checkChange, isSameState } from '@parapet/platform-server/triage/state';
import { findOwner } from '../identity/owners';
import type { User } from '../identity/user';
import { audit } from '../workspace/audit';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { findAlert, type AlertRow } from './alert-rows';
import { isRetry } from './note-keys';
import { saveSteps, standingOf } from './save-steps';
import { touchAlerts } from './touch';

/** Resolves to the alert as saved. */
function workOn(
  workspace: Workspace,
  id: string,
  work: (sql: Sql, alert: AlertRow) => Promise<void>,
) {
  return workspace.alertLock.runExclusive(() =>
    workspace.db.transaction(async (sql) => {
      const alert = await findAlert(sql, id);
      await work(sql, alert);
      return findAlert(sql, alert.id);
    }),
  );
}

export async function readChange(sql: Sql, user: User, change: Schemas['AlertChange']) {
  const { status, verdict, reason, ownerId } = change;
  const owner = typeof ownerId === 'string' ? await findOwner(sql, user, ownerId) : ownerId;
  return { status, verdict, reason, owner };
}

export function changeAlert(
  workspace: Workspace,
  user: User,
  id: string,
  request: RequestBody<'updateAlert'>,
) {
  checkChange(request);
  return workOn(workspace, id, async (sql, row) => {
    const by = { name: user.name, time: Date.now() };
    const before = standingOf(row);
    const after = applyChange(before, await readChange(sql, user, request), by);
    requireAsSeen(before, request, after);
    if (isSameState(before, after)) return;

    await touchAlerts(sql, [row.id]);
    const alert = standingOf(await findAlert(sql, row.id));
    requireAsSeen(alert, request, after);
    await saveSteps(sql, [{ alert, after }], { by });
  });
}

export function addNote(
  workspace: Workspace,
  user: User,
  id: string,
  typed: string,
  retryKey?: string,
) {
  const text = typed.trim();
  if (!text) throw badRequest('text must not be blank.');
  return workOn(workspace, id, async (sql, alert) => {
    if (retryKey && (await isRetry(sql, user, retryKey, { id, text }))) return;
    await touchAlerts(sql, [alert.id]);
    await sql.run(
      'INSERT INTO notes (alert_id, author, created_at, text) VALUES ($id, $author, $now, $text)',
      { id: alert.id, author: user.name, now: Date.now(), text },
    );
    await audit(sql, { actor: user.name, action: 'Added a note to an alert', target: alert.id });
  });
}
