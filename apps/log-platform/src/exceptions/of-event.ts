import type { Schemas } from '@parapet/api-contract';
import { matchedFields } from '@parapet/detection/explain';
import type { Rule } from '@parapet/detection/rule';
import { describeRule } from '@parapet/platform-server/rules/describe';
import type { StoredEvent } from '../events/stored-event';
import type { Sql } from '../workspace/sql';

/** So that an event's record does not say that no rule matched it. */
export async function hiddenMatchesOf(sql: Sql, event: StoredEvent) {
  const rows = await sql.all<{ rule: string; exceptions: string[] }>(
    `SELECT rule, exceptions FROM hidden_matches JOIN rules ON id = rule_id
     WHERE ts = $ts AND key = $key ORDER BY title`,
    { ts: event.ts, key: event.key },
  );
  return rows.map(({ rule: json, exceptions }): Schemas['RuleMatch'] => {
    const rule = JSON.parse(json) as Rule;
    return { rule: describeRule(rule), fields: matchedFields(rule, event), hiddenBy: exceptions };
  });
}
