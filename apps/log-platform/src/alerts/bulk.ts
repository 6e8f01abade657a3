import { randomUUID } from 'node:crypto';
import type { RequestBody, Schemas } from '@parapet/api-contract';
import { keyReused } from '@parapet/platform-server/api/retries';
import { notFound } from '@parapet/platform-server/errors';
import {
  planSteps,
  planUndo,
  requireNoMore,
  type Standing,
} from '@parapet/platform-server/triage/plan';
import { applyChange } from '@parapet/platform-server/triage/state';
import { digestOf } from '@parapet/platform-server/versions';
import type { User } from '../identity/user';
import type { Sql } from '../workspace/sql';
import { stateOf, summariseAlerts, type StateColumns } from './alert-rows';
import type { Matching } from './matching';
import { saveSteps, standingsOf, stateColumns } from './save-steps';
import { touchAlerts } from './touch';
import { readChange } from './triage';

type Seen = Schemas['SeenAlert'];
type Result = Schemas['TriageResult'];

/** The matching alerts that have stood still since the list was read, the worst first. */
export async function seenAlerts(sql: Sql, matching: Matching, asked: Schemas['MatchingAlerts']) {
  const { asOf, count, except = [] } = asked;
  const seen = await sql.all<Seen>(
    `SELECT id, version, match_count AS matchCount ${matching.alerts}
       AND revision <= $asOf AND id NOT IN (SELECT unnest($except))
     ORDER BY score DESC, last_seen DESC, id LIMIT $count + 1`,
    { ...matching.params, asOf, count, except },
  );
  requireNoMore(seen.length, asked);
  return seen;
}

/** The answer that this request has had already. It is kept with the change, so it outlives a restart. */
export async function earlierAnswer(sql: Sql, retryKey: string | undefined, request: unknown) {
  const [earlier] = await sql.all<{ request: string; answer: string }>(
    'SELECT request, answer FROM alert_changes WHERE retry_key = $retryKey',
    { retryKey },
  );
  if (earlier && earlier.request !== digestOf(request)) throw keyReused();
  return earlier && (JSON.parse(earlier.answer) as Result);
}

export async function changeAlerts(
  sql: Sql,
  user: User,
  seen: Seen[],
  request: RequestBody<'triageAlerts'>,
  retryKey: string | undefined,
): Promise<Result> {
  const by = { name: user.name, time: Date.now() };
  const change = await readChange(sql, user, request.change);
  const stateFor = (alert: Standing) => applyChange(alert, change, by);
  async function plan() {
    const ids = seen.map(({ id }) => id);
    const standings = await standingsOf(sql, ids);
    return planSteps(seen, (id) => standings.get(id), stateFor, request.matching?.count);
  }

  // Pinning an alert's matches can bring unfolded ones to light, so the plan is made again.
  const wanted = (await plan()).steps.map(({ alert }) => alert.id);
  await touchAlerts(sql, wanted);
  const { steps, counts, shownIds } = await plan();
  const changeId = steps.length > 0 ? randomUUID() : undefined;
  await saveSteps(sql, steps, { by, changeId });

  const result = { changeId, ...counts, items: await summariseAlerts(sql, shownIds) };
  if (!changeId) return result;
  await sql.run(
    'INSERT INTO alert_changes VALUES ($changeId, $retryKey, $request, $answer, NULL)',
    {
      changeId,
      retryKey,
      request: digestOf(request),
      answer: JSON.stringify(result),
    },
  );
  return result;
}

export async function undoChange(sql: Sql, user: User, id: string): Promise<Result> {
  const [change] = await sql.all<{ undo_answer?: string }>(
    'SELECT undo_answer FROM alert_changes WHERE id = $id',
    { id },
  );
  if (!change) throw notFound('change', id);
  if (change.undo_answer) return JSON.parse(change.undo_answer) as Result;

  const rows = await sql.all<Seen & Record<'before' | 'after', StateColumns>>(
    `SELECT alert_id AS id, version - 1 AS version, match_count AS matchCount,
       {${stateColumns((name) => `${name}: old_${name}`)}} AS before,
       {${stateColumns((name) => `${name}: ${name}`)}} AS after
     FROM alert_history WHERE change_id = $id`,
    { id },
  );
  const made = rows.map(({ before, after, ...seen }) => ({
    alert: { ...seen, ...stateOf(before) },
    after: stateOf(after),
  }));
  const standings = await standingsOf(
    sql,
    rows.map((row) => row.id),
  );
  const { steps, counts, shownIds } = planUndo(made, (alertId) => standings.get(alertId));
  await saveSteps(sql, steps, { by: { name: user.name, time: Date.now() }, isUndo: true });

  const result = { ...counts, items: await summariseAlerts(sql, shownIds) };
  await sql.run('UPDATE alert_changes SET undo_answer = $answer WHERE id = $id', {
    id,
    answer: JSON.stringify(result),
  });
  return result;
}
