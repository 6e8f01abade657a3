import { LIMITS } from '../data/limits';
import { refuse } from '../data/scenarios/error';
import { ruleMistakes } from '../data/scenarios/mistakes';
import { ruleWarnings, type Placed } from '../data/scenarios/warnings/rules';
import type { World } from '../world/world';
import { refuseLongList } from './long-list';
import type { ActiveRule, ListedRule, Rule } from './types';
import { raiseWarnings, withWarnings } from './warnings';

const place = (rule: ActiveRule): Placed => ({ rule, name: rule.id, at: [] });

const warningsAt = (rules: Placed[], index: number) =>
  ruleWarnings(rules, index)
    .slice(0, LIMITS.warnings)
    .map(({ message }) => message);

export function addRule(world: World, body: unknown): ListedRule {
  refuse(ruleMistakes(body));
  const rule = body as Rule;
  refuseLongList('rules', () => world.rules.list(), rule);
  const index = world.rules.placeOf(rule);
  const rules = world.rules.list().map(place).toSpliced(index, 0, { rule, name: '', at: [] });
  const warnings = raiseWarnings(world, warningsAt(rules, index));
  return { ...world.rules.add(rule), ...warnings };
}

/** Those added while the world runs have the warnings that hold now. The scenario has its own. */
export function listRules({ rules }: World): ListedRule[] {
  const all = rules.list();
  const [placed, added] = [all.map(place), rules.placeOf({})];
  return all.map((rule, index) =>
    index < added ? { ...rule, ...withWarnings(warningsAt(placed, index)) } : rule,
  );
}
