import type { Schemas } from '@parapet/api-contract';
import type { Sql } from '../workspace/sql';
import { summariseAlert, type AlertRow } from './alert-rows';

type History = Schemas['AlertHistory'];

const VERDICTS_SHOWN = 5;
const JUDGED = 'FROM alerts WHERE rule_id = $ruleId AND verdict IS NOT NULL AND id <> $id';

const state = (prefix: string) =>
  `{status: ${prefix}status, owner: ${prefix}owner_name, verdict: ${prefix}verdict, reason: ${prefix}verdict_reason}`;

export async function alertHistory(sql: Sql, alert: AlertRow): Promise<History> {
  const params = { id: alert.id, ruleId: alert.rule_id, subject: alert.subject };
  const changes = await sql.all<History['changes'][number]>(
    `SELECT time, actor, ${state('old_')} AS before, ${state('')} AS after, is_undo AS isUndo
     FROM alert_history WHERE alert_id = $id ORDER BY version`,
    params,
  );
  const counts = await sql.all<History['earlier']['counts'][number]>(
    `SELECT verdict, count(*) AS count ${JUDGED} GROUP BY verdict ORDER BY count DESC, verdict`,
    params,
  );
  const latest = await sql.all<AlertRow>(
    `SELECT * EXCLUDE (rule_seen) ${JUDGED}
     ORDER BY subject = $subject DESC, closed_at DESC, id LIMIT ${VERDICTS_SHOWN}`,
    params,
  );
  return { changes, earlier: { counts, latest: latest.map(summariseAlert) } };
}
