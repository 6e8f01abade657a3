import { explainFinding, lowestTells } from '@parapet/detection/correlation/words';
import type { AlertRow } from '../alerts/alert-rows';
import type { Workspace } from '../workspace/workspace';
import { correlationsOf } from './plan';

const MOST_GROUPS = 3;

/** Why a correlation raised an alert. Undefined if it no longer cites any of the alert's events. */
export async function explainAlert(workspace: Workspace, alert: AlertRow) {
  const { id, rule_id: ruleId, first_seen: first, last_seen: last } = alert;
  const planned = (await correlationsOf(workspace)).find(({ rule }) => rule.id === ruleId);
  if (!planned) return undefined;
  const own = 'rule_id = $ruleId AND ts BETWEEN $first AND $last';
  const events = planned.parts.map(
    (_, step) => `count(DISTINCT (ts, key)) FILTER (step = '${step}')`,
  );
  const groups = await workspace.db.all<{
    shown: string;
    measure: number;
    events: number[];
    total: number;
  }>(
    `SELECT arg_min(shown, (ts, key)) AS shown, [${events.join()}] AS events, count(*) OVER () AS total,
       ${lowestTells(planned.correlation) ? 'min' : 'max'}(measure) AS measure
     FROM (SELECT *, split_part(path, '.', 1) AS step FROM correlation_inputs WHERE ${own} AND cited_at IS NOT NULL)
     SEMI JOIN (FROM alert_events WHERE alert_id = $id AND ${own}) USING (ts, key)
     GROUP BY grp ORDER BY count(*) DESC, grp LIMIT ${MOST_GROUPS}`,
    { id, ruleId, first, last },
  );
  const sentences = groups.map(({ shown, ...finding }) =>
    explainFinding(planned, { ...finding, group: JSON.parse(shown) as string[] }),
  );
  const others = (groups[0]?.total ?? 0) - groups.length;
  if (others > 0) {
    sentences.push(
      `It also held for ${others.toLocaleString('en')} more group${others > 1 ? 's' : ''}.`,
    );
  }
  return sentences.join(' ') || undefined;
}
