import type { Schemas } from '@parapet/api-contract';
import { matchedFields } from '@parapet/detection/explain';
import type { Rule } from '@parapet/detection/rule';
import type { FieldValue } from '@parapet/logs/event';
import { commonFields, describeEvent } from '@parapet/logs/products';
import { isSystemName } from '@parapet/logs/windows/fields';
import { describeRule } from '@parapet/platform-server/rules/describe';
import { hiddenMatchesOf } from '../exceptions/of-event';
import { evenIfDown } from '../objects/logs-of';
import { objectsOf } from '../objects/objects-of';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { valueText } from './event-lines';
import { scriptOf } from './script-blocks';
import { parseEventId, readColumns, readEvents, type StoredEvent } from './stored-event';

const THIS_EVENT = 'ts = $ts AND key = $key';

const asList = (fields: Record<string, FieldValue | undefined>) =>
  Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : { name, value: valueText(value) },
  );

/** What happened comes before the header that every event has. */
const dataFirst = (fields: Schemas['EventField'][]) =>
  fields.toSorted((a, b) => Number(isSystemName(a.name)) - Number(isSystemName(b.name)));

async function matchesOf(sql: Sql, event: StoredEvent): Promise<Schemas['RuleMatch'][]> {
  const rows = await sql.all<{ rule?: string; alertId?: string }>(
    `SELECT coalesce(a.rule_seen, r.rule) AS rule, a.id AS alertId
     FROM (SELECT rule_id FROM matches WHERE ${THIS_EVENT}) m
     FULL JOIN (SELECT rule_id, alert_id FROM alert_events WHERE ${THIS_EVENT}) e USING (rule_id)
     LEFT JOIN alerts a ON a.id = e.alert_id
     LEFT JOIN rules r ON r.id = coalesce(m.rule_id, e.rule_id)
     ORDER BY a.score DESC NULLS LAST, r.title`,
    { ts: event.ts, key: event.key },
  );
  return rows.flatMap(({ rule: json, alertId }) => {
    if (!json) return [];
    const rule = JSON.parse(json) as Rule;
    return { rule: describeRule(rule), fields: matchedFields(rule, event), alertId };
  });
}

export async function eventRecord(workspace: Workspace, id: string) {
  const { db } = workspace;
  const key = parseEventId(id);
  const [event] = await readEvents(db, key ? [key] : []);
  if (!event) return undefined;
  const params = { ts: event.ts, key: event.key };
  const [texts, origins, matches, hidden, [objects = []], script] = await Promise.all([
    readColumns<{ raw: string }>(db, [event], ['raw']),
    db.all<Schemas['EventOrigin']>(
      `SELECT id::VARCHAR AS sourceId, path, sha256, record
       FROM sightings JOIN sources ON id = source WHERE ${THIS_EVENT} ORDER BY id`,
      params,
    ),
    matchesOf(db, event),
    hiddenMatchesOf(db, event),
    objectsOf(workspace, [event]),
    evenIfDown(workspace, (logs) => scriptOf(logs.db, event)),
  ]);
  const { raw } = texts.get(event.id) ?? {};
  if (raw === undefined) return undefined;
  return {
    id: event.id,
    time: Math.max(0, event.ts),
    timestamp: event.time,
    raw,
    description: describeEvent(event),
    fields: dataFirst(asList(event.fields)),
    common: asList({ '@timestamp': event.time, ...commonFields(event) }),
    script,
    origins,
    // An alert that someone has worked on keeps a match that is hidden now.
    matches: [...matches, ...hidden.filter((h) => !matches.some((m) => m.rule.id === h.rule.id))],
    objects,
  } satisfies Schemas['EventRecord'];
}
