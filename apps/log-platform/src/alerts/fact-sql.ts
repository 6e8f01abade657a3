import type { Test } from '@parapet/detection/filter/filter';
import type { AlertFact } from '@parapet/detection/query/alert-fields';
import { factAnswers } from '@parapet/platform-server/triage/query';
import { tacticsOf, techniquesOf } from '@parapet/detection/attack/techniques';
import { valueFits } from '../hunt/text-sql';
import { q, Query } from '../objects/query';
import type { Sql } from '../workspace/sql';
import { SEVERITY_OF_LEVEL } from './levels';

export const HOST = `CASE WHEN starts_with(subject, 'host:') THEN subject[6:] END`;
const TAGS = `coalesce(tags_seen, (
  SELECT tags FROM (
    SELECT id, json_extract(rule, '$.tags')::VARCHAR AS tags FROM rules
    WHERE id IN (SELECT rule_id FROM work.alerts)
  ) used WHERE used.id = rule_id))`;

const lines = (text: string) => text.split('\n').filter(Boolean);
const tagsIn = (json: string) => JSON.parse(json) as string[];

/** Each fact as one text in SQL, and the values in that text where it is not itself the one. */
const FACTS: Record<AlertFact, [text: string, values?: (text: string) => string[]]> = {
  id: ['id'],
  rule: [`concat_ws(chr(10), name, rule_id)`, lines],
  technique: [
    TAGS,
    (json) => techniquesOf(tagsIn(json)).flatMap(({ id, name }) => (name ? [id, name] : id)),
  ],
  tactic: [TAGS, (json) => tacticsOf(tagsIn(json))],
  level: ['level'],
  severity: [SEVERITY_OF_LEVEL],
  score: ['score::VARCHAR'],
  matches: ['match_count::VARCHAR'],
  status: ['status'],
  verdict: ['verdict'],
  reason: ['verdict_reason'],
  owner: [`concat_ws(chr(10), owner_name, owner_id)`, lines],
  host: [HOST],
  user: [`array_to_string(users, chr(10))`, lines],
};

/** Each distinct state of a fact among the alerts. */
export async function statesOfFact(sql: Sql, fact: AlertFact) {
  const [expression, valuesIn = (text: string) => [text]] = FACTS[fact];
  const rows = await sql.all<{ text?: string }>(
    `SELECT DISTINCT ${expression} AS text FROM alerts`,
  );
  return rows.flatMap(({ text }) => (text ? { text, values: valuesIn(text) } : []));
}

/** A fact has few states, so the matcher judges each, and the store only looks them up. */
export function factConditions(sql: Sql) {
  const known = new Map<AlertFact, Awaited<ReturnType<typeof statesOfFact>>>();
  return async (test: Test, fact: AlertFact) => {
    if (fact === 'id' && test.kind === 'text') return valueFits(q`id`, test.patterns);
    const states = known.get(fact) ?? (await statesOfFact(sql, fact));
    known.set(fact, states);
    const texts = states.flatMap(({ text, values }) =>
      factAnswers(test, fact, values) ? text : [],
    );
    if (texts.length === 0) return q`false`;
    return q`${new Query(FACTS[fact][0])} IN (SELECT unnest(${texts}))`;
  };
}
