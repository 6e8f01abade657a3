import { findOperation, operations, responseSchema } from '@parapet/api-contract/operations';
import { schemaCheck, validateResponse, type Violation } from '@parapet/api-contract/validators';
import { fieldName, MOST_VIOLATIONS } from '@parapet/api-contract/violations';
import { isTimeZone } from '@parapet/platform-server/time-zone';
import { didYouMean, hintFor } from './hints';
import { isRecord } from './merge';
import { ruleStatus, type Rule } from './rule';
import { conflictIn } from './rule-conflicts';
import { ruleSchema, scenarioSchema } from './schema';
import type { ScenarioSource } from './types';

type Path = Violation['path'];

export interface Mistake {
  path: Path;
  message: string;
}

/** `whole` is what to call the value itself, when the path is empty. */
export const mistake = (path: Path, problem: string, whole = ''): Mistake => ({
  path,
  message: `${fieldName('', path).slice(0, 300) || whole} ${problem}`,
});

/** Violations of a value that lies at `base`, each with what to write instead. */
export const toMistakes = (violations: readonly Violation[], base: Path = []): Mistake[] =>
  violations.map((violation) => {
    const { field, message } = violation;
    const path = [...base, ...violation.path];
    const placed = base.length > 0 ? fieldName('', path) + message.slice(field.length) : message;
    return { path, message: placed + hintFor(violation) };
  });

export function nearestOperation(name: string) {
  const byPath = name.includes('/');
  const names = operations.map(({ id, method, path }) => (byPath ? `${method} ${path}` : id));
  return didYouMean(name, names);
}

/** A patch may leave fields out and remove them, except inside a list, which it replaces whole. */
const brokenByPatch = ({ rule, found, path }: Violation) =>
  path.some((key) => typeof key === 'number') || (rule !== 'required' && found !== null);

const OFF_CONTRACT = ' Add "offContract: true" if that is the point.';

function answerMistakes(rule: Rule, at: Path): Mistake[] {
  const operation = findOperation(rule.operation);
  if (!operation && rule.operation !== '*') {
    const problem = `"${rule.operation}" is not an operation.${nearestOperation(rule.operation)}`;
    return [mistake([...at, 'operation'], problem)];
  }
  const conflict = conflictIn(rule);
  if (conflict) return [mistake([...at, ...conflict[0]], conflict[1])];
  if (rule.offContract) return [];

  const found = (operation ? [operation] : operations).map((each) => {
    const status = ruleStatus(each, rule);
    if (!operation && each.security === 'none') return [];
    if (rule.patch) {
      const violations = validateResponse(each, status, rule.patch, 'closed').filter(brokenByPatch);
      return toMistakes(violations, [...at, 'patch']);
    }
    if (responseSchema(each, status) === undefined) {
      return [mistake([...at, 'status'], `${status} is not documented for ${each.id}.`)];
    }
    if (!('body' in rule)) return [];
    return toMistakes(validateResponse(each, status, rule.body, 'closed'), [...at, 'body']);
  });
  const first = found.find((mistakes) => mistakes.length > 0) ?? [];
  return first.map(({ path, message }) => ({ path, message: message + OFF_CONTRACT }));
}

export function ruleMistakes(value: unknown): Mistake[] {
  const violations = schemaCheck(ruleSchema, 'closed')(value, '');
  return violations.length > 0 ? toMistakes(violations) : answerMistakes(value as Rule, []);
}

function firstRuleMistakes({ rules, timeline }: ScenarioSource) {
  const placed = [
    ...(rules ?? []).map((rule, index) => ({ rule, at: ['rules', index] })),
    ...(timeline ?? []).map(({ rule }, index) => ({ rule, at: ['timeline', index, 'rule'] })),
  ];
  const mistakes: Mistake[] = [];
  for (const { rule, at } of placed) {
    if (rule) mistakes.push(...answerMistakes(rule, at));
    if (mistakes.length >= MOST_VIOLATIONS) break;
  }
  return mistakes;
}

// The shapes of objects take most of the time to compile, and most scenarios have none.
const withoutObjects = {
  ...scenarioSchema,
  properties: { ...scenarioSchema.properties, objects: { type: 'array' } },
};

export function scenarioMistakes(value: unknown): Mistake[] {
  const hasObjects = isRecord(value) && Array.isArray(value.objects) && value.objects.length > 0;
  const violations = schemaCheck(hasObjects ? scenarioSchema : withoutObjects, 'closed')(value, '');
  if (violations.length > 0) return toMistakes(violations);

  const source = value as ScenarioSource;
  const { account } = source;
  return [
    ...firstRuleMistakes(source),
    ...(account?.timeZone && !isTimeZone(account.timeZone)
      ? [
          mistake(
            ['account', 'timeZone'],
            `is not a time zone.${didYouMean(account.timeZone, Intl.supportedValuesOf('timeZone'))}`,
          ),
        ]
      : []),
  ];
}
