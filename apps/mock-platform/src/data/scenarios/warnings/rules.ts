import { operations, successStatus } from '@parapet/api-contract/operations';
import { conditionOf, fits } from '../condition';
import { mistake, type Mistake } from '../mistakes';
import type { Rule } from '../rule';
import { conditionMistakes } from './when';

/** A rule among others, in the order that they are tried in. */
export interface Placed {
  rule: Rule;
  /** What messages about other rules call it. */
  name: string;
  at: Mistake['path'];
}

const byName = new Map(
  operations.flatMap((each) => [
    [each.id as string, each],
    [`${each.method} ${each.path}`, each],
  ]),
);

const coversOperation = (wide: Rule, narrow: Rule) =>
  wide.operation === '*' || byName.get(wide.operation) === byName.get(narrow.operation);

const hasFields = (value: object = {}) => Object.keys(value).length > 0;

function hasEffect(rule: Rule) {
  const { status, delayMs, fault, patch, headers, passThrough } = rule;
  const operation = byName.get(rule.operation);
  const changesStatus = status !== undefined && status !== (operation && successStatus(operation));
  const changesAnswer = changesStatus || 'body' in rule || hasFields(patch) || hasFields(headers);
  return changesAnswer || delayMs !== undefined || Boolean(fault ?? passThrough);
}

/** Comparing two lists takes the product of their lengths. */
const LONGEST_COMPARED = 10_000;

function shadowOf(rule: Rule, ahead: Placed[]) {
  if (JSON.stringify(rule.when ?? {}).length > LONGEST_COMPARED) return undefined;
  const leastCall = { path: {}, query: {}, ...conditionOf(rule) };
  return ahead.find(
    ({ rule: other }) =>
      other.times === undefined &&
      coversOperation(other, rule) &&
      fits(conditionOf(other), leastCall),
  );
}

function idleMistakes({ rule, at }: Placed, behind: () => Placed[]) {
  if (hasEffect(rule)) return [];
  // "Two calls pass, and then they fail" is written with a rule that only holds back the next.
  const holdsBack =
    (rule.times !== undefined || rule.when !== undefined) &&
    behind().some(({ rule: next }) => coversOperation(next, rule) || coversOperation(rule, next));
  const problem =
    'has no effect. Give it a status, body, patch, fault, delayMs or headers, ' +
    'or "passThrough: true" to keep later rules from these calls.';
  return holdsBack ? [] : [mistake(at, problem, 'The rule')];
}

/** Why the rule at this place of the list, though valid, would do nothing. */
export function ruleWarnings(rules: Placed[], index: number): Mistake[] {
  const placed = rules[index];
  if (!placed) return [];
  const { rule, at } = placed;
  const shadow = shadowOf(rule, rules.slice(0, index))?.name;
  const shadowed =
    `never applies, because ${shadow} comes first and takes all of its calls. ` +
    `Give ${shadow} "times" or a narrower "when", or give this one "first: true".`;
  return [
    ...conditionMistakes(rule, at),
    ...idleMistakes(placed, () => rules.slice(index + 1)),
    ...(shadow ? [mistake(at, shadowed, 'The rule')] : []),
  ];
}
