import { fieldName } from '@parapet/api-contract/violations';
import { severityOf } from '../../entries';
import { LIMITS } from '../../limits';
import type { ScenarioObject } from '../../own-objects';
import { mistake, type Mistake } from '../mistakes';
import { inOrder, type Rule } from '../rule';
import type { ScenarioSource } from '../types';
import { ruleWarnings, type Placed } from './rules';

const place = (rule: Rule, at: Mistake['path']) => ({
  rule,
  at,
  name: fieldName('', at),
  first: rule.first,
});

/** A step's rule meets the rules of earlier steps ahead of it, and the scenario's own behind. */
function timelineWarnings(timeline: NonNullable<ScenarioSource['timeline']>, own: Placed[]) {
  const due = timeline
    .flatMap(({ rule, afterMs }, index) =>
      rule ? { afterMs, ...place(rule, ['timeline', index, 'rule']) } : [],
    )
    .sort((a, b) => a.afterMs - b.afterMs);
  const room = Math.max(0, LIMITS.rules - own.length);
  const warnings = due.slice(0, room).flatMap((step, index) => {
    const ahead = step.first ? [] : due.slice(0, index);
    return ruleWarnings([...ahead, step, ...due.slice(index + 1, room), ...own], ahead.length);
  });
  const late = due[room];
  const full = `and those after it are not added: a world holds ${LIMITS.rules} rules.`;
  return late ? [...warnings, mistake(late.at, full)] : warnings;
}

export const objectWarnings = (objects: readonly ScenarioObject[]) =>
  objects.flatMap((object, index) => {
    if (object.kind !== 'alert' || object.score === undefined) return [];
    const { score, severity = severityOf(score) } = object;
    const problem = `is ignored: it follows the score, and ${score} is ${severityOf(score)}.`;
    return severity === severityOf(score) ? [] : mistake(['objects', index, 'severity'], problem);
  });

/** What in a valid scenario would silently do nothing. */
export function scenarioWarnings({ rules, timeline, objects }: ScenarioSource): Mistake[] {
  const own = inOrder((rules ?? []).map((rule, index) => place(rule, ['rules', index])));
  const idleSteps = (timeline ?? []).flatMap(({ live, rule, sockets, endSessions }, index) =>
    (live ?? rule ?? sockets ?? endSessions)
      ? []
      : mistake(['timeline', index], 'does nothing. Give it live, rule, sockets or endSessions.'),
  );
  return [
    ...own.flatMap((_, index) => ruleWarnings(own, index)),
    ...timelineWarnings(timeline ?? [], own),
    ...idleSteps,
    ...objectWarnings(objects ?? []),
  ].slice(0, LIMITS.warnings);
}
