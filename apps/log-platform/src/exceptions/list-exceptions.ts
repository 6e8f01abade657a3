import type { QueryParams } from '@parapet/api-contract';
import { describeException } from '@parapet/platform-server/exceptions/describe';
import { findException } from '@parapet/platform-server/exceptions/read-input';
import { eventLines } from '../events/event-lines';
import { eventIdOf, readEvents, type EventKey } from '../events/stored-event';
import { storedRules } from '../rule-set/choose-rules';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { digestOf } from './hide-matches';
import { ruleIdentities } from './rule-identities';
import { savedExceptions } from './stored-exceptions';

/** All of them, or the one with this id. */
export async function describeExceptions(sql: Sql, id?: string) {
  const saved = await savedExceptions(sql);
  const rules = await ruleIdentities(sql);
  const rows = await sql.all<{ digest: string; hidden?: number; lastHidden?: number }>(
    `SELECT digest, hidden, lastHidden FROM applied_exceptions LEFT JOIN (
       SELECT id, count(*) AS hidden, greatest(max(ts), 0) AS lastHidden
       FROM (SELECT unnest(exceptions) AS id, ts FROM hidden_matches) GROUP BY id
     ) USING (id)`,
  );
  const applied = new Map(rows.map((row) => [row.digest, row]));
  return (id === undefined ? saved : [findException(saved, id)]).map((exception) => {
    const counts = applied.get(digestOf(exception));
    return describeException(exception, { rules, now: Date.now(), ...counts, isApplying: !counts });
  });
}

export type MatchedEvent = EventKey & { rule_id: string };

/** Each event once, the newest first. */
export const newestOf = (matches: string) =>
  `SELECT ts, key, min(rule_id) AS rule_id FROM ${matches} GROUP BY ALL ORDER BY ts DESC, key`;

/** With the fields that made each one's rule fire. */
export async function matchLines(workspace: Workspace, matches: MatchedEvent[]) {
  const ids = [...new Set(matches.map((match) => match.rule_id))];
  const rules = await storedRules(workspace.db, 'id IN (SELECT unnest($ids))', { ids });
  const lines = [];
  for (const rule of rules) {
    const own = matches.filter((match) => match.rule_id === rule.id);
    lines.push(...(await eventLines(workspace, await readEvents(workspace.db, own), rule)));
  }
  const byId = new Map(lines.map((line) => [line.eventId, line]));
  return matches.flatMap((match) => byId.get(eventIdOf(match)) ?? []);
}

export async function hiddenMatches(
  workspace: Workspace,
  id: string,
  { offset = 0, limit = 50 }: QueryParams<'listHiddenMatches'>,
) {
  const { db } = workspace;
  findException(await savedExceptions(db), id);
  const events = newestOf('hidden_matches WHERE list_contains(exceptions, $id)');
  const [page, { total }] = await Promise.all([
    db.all<MatchedEvent>(`${events} LIMIT $limit OFFSET $offset`, { id, limit, offset }),
    db.one<{ total: number }>(`SELECT count(*) AS total FROM (${events})`, { id }),
  ]);
  return { items: await matchLines(workspace, page), total };
}
