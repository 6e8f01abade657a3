import type { Schemas } from '@parapet/api-contract';
import { Screen } from '@parapet/detection/exceptions/screen';
import { readTrial } from '@parapet/platform-server/exceptions/read-input';
import { findAlert } from '../alerts/alert-rows';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { ALL_MATCHES, findFitting } from './find-fitting';
import { matchLines, newestOf, type MatchedEvent } from './list-exceptions';
import { ruleIdentities, sourcesOf, type KnownRule } from './rule-identities';
import { savedExceptions } from './stored-exceptions';

/** Of each alert with a fitting match, be it through a correlation, how many it has. */
async function countAlerts(sql: Sql, rules: KnownRule[], alertId = '') {
  const feeds = rules.flatMap((rule) =>
    sourcesOf(rule, rules).map(({ id }) => ({ rule_id: id, fed: rule.id })),
  );
  return sql.one<{ alerts: number; keptAlerts: number; ofAlert: number }>(
    `SELECT count(*) FILTER (NOT touched AND fits = match_count AND id <> $alertId) AS alerts,
       count(*) FILTER (touched AND id <> $alertId) AS keptAlerts,
       coalesce(max(fits) FILTER (id = $alertId), 0) AS ofAlert
     FROM alerts JOIN (
       SELECT alert_id AS id, count(*) AS fits FROM alert_events SEMI JOIN (
         SELECT fed AS rule_id, ts, key FROM fitting
         JOIN ${rowsFrom('feeds', { rule_id: 'VARCHAR', fed: 'VARCHAR' })} USING (rule_id)
       ) USING (rule_id, ts, key) GROUP BY ALL
     ) USING (id)`,
    { alertId, feeds: toJson(feeds) },
  );
}

/** Under whichever rule: the event is no less malicious for being matched by another. */
async function judgedTrue(sql: Sql) {
  const rows = await sql.all<{ id: string; name: string; total: number }>(
    `SELECT id, name, count(*) OVER () AS total FROM alerts
     WHERE verdict = 'true_positive'
       AND id IN (SELECT alert_id FROM pins SEMI JOIN fitting USING (ts, key))
     ORDER BY last_seen DESC, id LIMIT 10`,
  );
  return { total: rows[0]?.total ?? 0, items: rows.map(({ id, name }) => ({ id, name })) };
}

export async function previewException(
  workspace: Workspace,
  trial: Schemas['ExceptionTrial'],
  signal: AbortSignal,
): Promise<Schemas['ExceptionPreview']> {
  const { db, huntTurns } = workspace;
  const { tried, replaces } = readTrial(trial, await savedExceptions(db));
  const alert = trial.alertId === undefined ? undefined : await findAlert(db, trial.alertId);

  async function look(sql: Sql) {
    const rules = await ruleIdentities(sql);
    const screen = new Screen(tried);
    const counts = await findFitting(sql, { screen, rules, among: ALL_MATCHES, signal });
    const { ofAlert, ...alerts } = await countAlerts(sql, rules, alert?.id);
    return {
      matches: counts.tried,
      hidden: counts.fitting,
      ...alerts,
      ofAlert: alert && { matches: alert.match_count, hidden: ofAlert },
      judgedTrue: await judgedTrue(sql),
      latest: await sql.all<MatchedEvent>(`${newestOf('fitting')} LIMIT 5`),
    };
  }
  const { latest, ...found } = await huntTurns.runExclusive(() => db.session(look, signal));
  return { ...found, examples: await matchLines(workspace, latest), replaces };
}
