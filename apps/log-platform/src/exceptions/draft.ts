import type { Schemas } from '@parapet/api-contract';
import { draftConditions } from '@parapet/detection/exceptions/draft';
import { findAlert } from '../alerts/alert-rows';
import { readEvents } from '../events/stored-event';
import { storedRules } from '../rule-set/choose-rules';
import type { Sql } from '../workspace/sql';
import { ALL_MATCHES } from './find-fitting';
import type { MatchedEvent } from './list-exceptions';
import { ruleIdentities, sourcesOf } from './rule-identities';

const EVENTS_LOOKED_AT = 500;

/** A correlation reads no field itself, so its exception is to a rule that feeds it. */
export async function draftException(sql: Sql, id: string): Promise<Schemas['ExceptionDraft']> {
  const alert = await findAlert(sql, id);
  const rules = await ruleIdentities(sql);
  const own = rules.filter((rule) => rule.id === alert.rule_id);
  const sources = own.flatMap((rule) => sourcesOf(rule, rules)).map((rule) => rule.id);
  const matches = await sql.all<MatchedEvent>(
    `SELECT rule_id, ts, key FROM ${ALL_MATCHES}
     SEMI JOIN (FROM alert_events WHERE alert_id = $id AND rule_id = $ruleId) USING (ts, key)
     WHERE rule_id IN (SELECT unnest($sources))
     ORDER BY ts, key, rule_id LIMIT ${EVENTS_LOOKED_AT}`,
    { id: alert.id, ruleId: alert.rule_id, sources },
  );
  const [rule] = await storedRules(sql, 'id = $id', { id: matches[0]?.rule_id });
  if (!rule) return { rules: [], logSource: {}, conditions: [], fields: [] };

  const events = await readEvents(
    sql,
    matches.filter((match) => match.rule_id === rule.id),
  );
  const { title, logSource } = rule;
  return { rules: [{ id: rule.id, title }], logSource, ...draftConditions(rule, events) };
}
