import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { techniquesOf } from '@parapet/detection/attack/techniques';
import { describeRule } from '@parapet/platform-server/rules/describe';
import { explainAlert } from '../correlations/explain-alert';
import { eventLines } from '../events/event-lines';
import { heldEvents } from '../events/held-events';
import { readEvents, type EventKey } from '../events/stored-event';
import { graphOf } from '../objects/graph-of';
import { logicOf, storedRules } from '../rule-set/choose-rules';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { summariseAlert, type AlertRow } from './alert-rows';
import { objectOfSubject } from './subject';

const TIMELINE_EVENTS = 100;

/** An alert that someone has worked on keeps the rule that they saw. */
async function ruleOf(sql: Sql, { rule_id: id, rule_seen }: AlertRow) {
  const [loaded] = await storedRules(sql, 'id = $id', { id });
  const rule = rule_seen ? (JSON.parse(rule_seen) as Rule) : loaded;
  return { rule, retired: !loaded || !rule || logicOf(loaded) !== logicOf(rule) };
}

export async function alertEvents(
  workspace: Workspace,
  alert: AlertRow,
  offset: number,
  limit: number,
) {
  const { db } = workspace;
  const { id, rule_id: ruleId, first_seen: first, last_seen: last } = alert;
  const params = { id, ruleId, first, last, offset, limit };
  // Only pinned matches outlive their events.
  const held = alert.touched ? `SEMI JOIN ${heldEvents(db)} USING (ts, key)` : '';
  const own = `
    FROM (FROM alert_events WHERE alert_id = $id AND rule_id = $ruleId AND ts BETWEEN $first AND $last)
    ${held}`;
  const [keys, { total }, { rule, retired }] = await Promise.all([
    db.all<EventKey>(`SELECT ts, key ${own} ORDER BY ts, key LIMIT $limit OFFSET $offset`, params),
    db.one<{ total: number }>(`SELECT count(*) AS total ${own}`, params),
    ruleOf(db, alert),
  ]);
  const events = await readEvents(db, keys);
  return { events, total, rule, retired, lines: await eventLines(workspace, events, rule) };
}

function summaryOf(alert: AlertRow, first: Schemas['AlertEvent'] | undefined) {
  const subject = objectOfSubject(alert.subject);
  const count =
    alert.match_count === 1 ? 'One event' : `${alert.match_count.toLocaleString('en')} events`;
  const where = subject
    ? ` ${{ host: 'on', user: 'of', ip: 'from' }[subject.kind]} ${subject.name}`
    : '';
  const example = first
    ? `${alert.match_count === 1 ? ':' : '. The first:'} ${first.description}`
    : '.';
  return `${count}${where} matched the rule${example}`;
}

export async function describeAlert(
  workspace: Workspace,
  alert: AlertRow,
): Promise<Schemas['Alert']> {
  const { events, total, rule, retired, lines } = await alertEvents(
    workspace,
    alert,
    0,
    TIMELINE_EVENTS,
  );
  const graph = await graphOf(workspace, events);
  const notes = await workspace.db.all<Schemas['AlertNote']>(
    `SELECT id::VARCHAR AS id, author, created_at AS createdAt, text FROM notes
     WHERE alert_id = $id ORDER BY notes.id`,
    { id: alert.id },
  );
  return {
    ...summariseAlert(alert),
    summary:
      (rule?.correlation && (await explainAlert(workspace, alert))) ?? summaryOf(alert, lines[0]),
    source: [...new Set(lines.flatMap(({ log }) => log || []))].slice(0, 3).join(', ') || undefined,
    rule: rule && { ...describeRule(rule), retired: retired || undefined },
    techniques: techniquesOf(rule?.tags ?? []).map(({ id, name = id, tactics }) => ({
      id,
      name,
      tactics,
      unversioned: true,
    })),
    timeline: lines,
    missingEvents:
      alert.touched && total < alert.match_count ? alert.match_count - total : undefined,
    graph: total > events.length ? { ...graph, partial: true } : graph,
    notes,
  };
}
