import { linkCorrelations } from '@parapet/detection/correlation/link';
import type { Refusal, Rule } from '@parapet/detection/rule';
import { readRules } from '../rules/load';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';

/** What a command says about rules. What it leaves unsaid stays as the workspace remembers it. */
export interface RuleRequest {
  /** Absolute. */
  paths: string[];
  starter?: boolean;
  /** Drops the remembered paths. */
  forget?: boolean;
}

export interface ChosenRule {
  rule: Rule;
  /** The path that gave it, or `starter`. */
  origin: string;
}

export interface RuleChoice {
  paths: string[];
  starter: boolean;
  refused: Refusal[];
}

export const ruleChoice = defineSetting<RuleChoice>('rules');

const STARTER = 'starter';
/** The origin of a signature that a sensor's log names. It is kept, but never run. */
export const REPORTED = 'reported';
export const IS_LOADED = `origin <> '${REPORTED}'`;

export async function storedRules(sql: Sql, where = IS_LOADED, params = {}) {
  const rows = await sql.all<{ rule: string }>(`SELECT rule FROM rules WHERE ${where}`, params);
  return rows.map(({ rule }) => JSON.parse(rule) as Rule);
}

/**
 * The rules of the paths given now, then of those given before; the first to have an id keeps it.
 * A remembered path that has gone, such as a stick that was unplugged, must not take its alerts along.
 */
export async function chooseRules(sql: Sql, request: RuleRequest) {
  const remembered = await ruleChoice.read(sql);
  const starter = request.starter ?? remembered?.starter ?? true;
  const paths = [
    ...new Set([...request.paths, ...(request.forget ? [] : (remembered?.paths ?? []))]),
  ];
  const chosen = new Map<string, ChosenRule>();
  const refused: Refusal[] = [];
  const kept: Refusal[] = [];

  async function load(origin: string) {
    if (origin === STARTER) return readRules({ paths: [], starter: true });
    try {
      return await readRules({ paths: [origin], starter: false });
    } catch (error) {
      if (request.paths.includes(origin)) throw error;
      kept.push({ path: origin, reason: (error as Error).message });
      return { rules: await storedRules(sql, 'origin = $origin', { origin }), refused: [] };
    }
  }

  for (const origin of starter ? [...paths, STARTER] : paths) {
    const loaded = await load(origin);
    refused.push(...loaded.refused);
    for (const rule of loaded.rules) {
      const first = chosen.get(rule.id)?.rule;
      if (!first) chosen.set(rule.id, { rule, origin });
      else if (request.paths.includes(origin) && logicOf(first) !== logicOf(rule)) {
        const reason = `"${rule.title}" has the id of another rule, in ${first.path}.`;
        refused.push({ path: rule.path, reason });
      }
    }
  }
  const linked = linkChosen([...chosen.values()]);
  refused.push(...linked.refused);
  return { choice: { paths, starter, refused }, rules: linked.rules, kept };
}

/** Give it the whole set, since a correlation may refer to a rule of any origin. */
function linkChosen(chosen: ChosenRule[]) {
  const { rules, refused } = linkCorrelations(chosen.map(({ rule }) => rule));
  const linked = new Map(rules.map((rule) => [rule.id, rule]));
  const kept = chosen.flatMap((each) => {
    const rule = linked.get(each.rule.id);
    return rule ? { ...each, rule } : [];
  });
  return { rules: kept, refused };
}

/** All that decides which events a rule matches. */
export const logicOf = ({ logSource, filter, correlation }: Rule) =>
  JSON.stringify(correlation ? { ...correlation, generate: undefined } : [logSource, filter]);
