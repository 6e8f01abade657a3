import type { RequestBody } from '@parapet/api-contract';
import { badRequest, HttpError } from '@parapet/platform-server/errors';
import { describeChanges } from '@parapet/platform-server/changes';
import type { User } from '../identity/user';
import { audit } from '../workspace/audit';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { findAlert, type AlertRow } from './alert-rows';
import { isRetry } from './note-keys';

const CHANGED_MEANWHILE = 409001;
const GREW_MEANWHILE = 409002;

/** From here on the alert keeps its matches, its id and its rule, whatever is imported or removed. */
async function touch(sql: Sql, { id, touched }: AlertRow) {
  if (touched) return;
  const count = await sql.run('INSERT INTO pins FROM alert_events WHERE alert_id = $id', { id });
  await sql.run(
    `UPDATE alerts SET touched = true, match_count = $count,
       rule_seen = (SELECT rule FROM rules WHERE rules.id = rule_id)
     WHERE id = $id`,
    { id, count },
  );
}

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

export function changeAlert(
  workspace: Workspace,
  user: User,
  id: string,
  change: RequestBody<'updateAlert'>,
) {
  return workOn(workspace, id, async (sql, alert) => {
    if (change.version !== alert.version) {
      const message = `${alert.id} is at version ${alert.version}, not ${change.version}: someone else changed it.`;
      throw new HttpError(409, CHANGED_MEANWHILE, message);
    }
    const { status = alert.status, ownerId = alert.owner_id ?? null, matchCount } = change;
    if (ownerId !== null && ownerId !== user.id) {
      throw badRequest(`ownerId ${JSON.stringify(ownerId)} is not someone who can own an alert.`);
    }
    if (status === alert.status && ownerId === (alert.owner_id ?? null)) return;

    await touch(sql, alert);
    const { match_count: count } = await findAlert(sql, alert.id);
    if (status === 'closed' && alert.status !== 'closed' && count > (matchCount ?? count)) {
      const message = `${alert.id} now has ${count} matches, not ${matchCount}. Look at the new ones first.`;
      throw new HttpError(409, GREW_MEANWHILE, message);
    }
    const ownerName = ownerId && user.name;
    await sql.run(
      `UPDATE alerts SET status = $status, owner_id = $ownerId, owner_name = $ownerName,
         version = version + 1
       WHERE id = $id`,
      { id: alert.id, status, ownerId, ownerName },
    );
    const detail = describeChanges({
      Status: [alert.status.replace('_', ' '), status.replace('_', ' ')],
      Owner: [alert.owner_name ?? undefined, ownerName ?? undefined],
    });
    await audit(sql, { actor: user.name, action: 'Changed an alert', target: alert.id, detail });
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
    if (retryKey && (await isRetry(sql, retryKey, { id, text }))) return;
    await touch(sql, alert);
    await sql.run(
      'INSERT INTO notes (alert_id, author, created_at, text) VALUES ($id, $author, $now, $text)',
      { id: alert.id, author: user.name, now: Date.now(), text },
    );
    await audit(sql, { actor: user.name, action: 'Added a note to an alert', target: alert.id });
  });
}
