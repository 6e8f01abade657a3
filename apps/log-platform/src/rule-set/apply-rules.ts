import { createHash } from 'node:crypto';
import type { Rule } from '@parapet/detection/rule';
import { version } from '../../../../package.json';
import { screenAgain } from '../exceptions/hide-matches';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { IS_LOADED, logicOf, REPORTED, type ChosenRule } from './choose-rules';
import { matchStored, type RerunHooks } from './match-stored';

const RULE_COLUMNS = Object.fromEntries(
  ['id', 'origin', 'title', 'level', 'logic', 'digest', 'rule'].map((name) => [name, 'VARCHAR']),
);

const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url');

function toRow({ rule, origin }: ChosenRule) {
  const { id, title } = rule;
  // Folding reads this column, and raises nothing for an informational rule.
  const level = rule.quiet ? 'informational' : rule.level;
  const text = JSON.stringify(rule);
  // A new release may match more truly, so its first start runs every rule again.
  const logic = digestOf(version + logicOf(rule));
  return { id, origin, title, level, logic, digest: digestOf(logic + origin + text), rule: text };
}

/**
 * Makes these the workspace's rules, running the new and changed ones over the stored events.
 * One transaction at the end swaps rules and matches, so being cut off changes nothing.
 */
export async function applyRules(sql: Sql, rules: ChosenRule[], hooks: RerunHooks) {
  const stored = await sql.all<{ id: string; logic: string; digest: string }>(
    `SELECT id, logic, digest FROM rules WHERE ${IS_LOADED}`,
  );
  const before = new Map(stored.map((row) => [row.id, row]));
  const rows = new Map(rules.map((each) => [each.rule.id, toRow(each)]));
  const differs = (id: string, by: 'logic' | 'digest') =>
    before.get(id)?.[by] !== rows.get(id)?.[by];
  const changed = [...new Set([...before.keys(), ...rows.keys()])].filter((id) =>
    differs(id, 'digest'),
  );
  if (changed.length === 0) return;

  const toRun = rules
    .map(({ rule }) => rule)
    .filter(({ id, correlation }) => !correlation && differs(id, 'logic'));
  await matchStored(sql, toRun, hooks);
  await inTransaction(sql, async () => {
    const params = { changed, rerun: changed.filter((id) => differs(id, 'logic')) };
    const ids = (name: string) => `(SELECT unnest($${name}))`;
    await sql.run(
      `INSERT INTO unfolded SELECT DISTINCT rule_id FROM (FROM matches UNION ALL FROM next_matches)
       WHERE rule_id IN ${ids('changed')}`,
      params,
    );
    await sql.run(`DELETE FROM matches WHERE rule_id IN ${ids('rerun')}`, params);
    await sql.run(`DELETE FROM hidden_matches WHERE rule_id IN ${ids('rerun')}`, params);
    await sql.run('INSERT INTO matches FROM next_matches');
    await sql.run(`DELETE FROM rules WHERE id IN ${ids('changed')}`, params);
    await sql.run(`INSERT INTO rules BY NAME SELECT * FROM ${rowsFrom('rows', RULE_COLUMNS)}`, {
      rows: toJson(changed.flatMap((id) => rows.get(id) ?? [])),
    });
    await screenAgain(sql, changed, hooks.signal);
  });
}

/** Keeps the signatures behind a sensor's alerts, each as it was first met. */
export async function addReportedRules(sql: Sql, rules: Rule[]) {
  if (rules.length === 0) return;
  const rows = new Map(rules.map((rule) => [rule.id, toRow({ rule, origin: REPORTED })]));
  await sql.run(
    `INSERT INTO rules BY NAME SELECT * FROM ${rowsFrom('rows', RULE_COLUMNS)} ANTI JOIN rules USING (id)`,
    { rows: toJson([...rows.values()]) },
  );
}
