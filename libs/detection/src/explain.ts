import type { DetectionEvent, Fields } from './event';
import { evaluate } from './filter/evaluate';
import { fieldsOf, type Filter, type Test } from './filter/filter';
import type { Rule } from './rule';
import type { FieldMap } from './sources/field';
import { routeOf, routeRules } from './sources/routes';
import { valueMatches } from './values/value-test';

/** The event's own fields whose values made the rule fire; none if it does not fire. */
export function matchedFields(rule: Rule, event: DetectionEvent): string[] {
  const { fields } = event;
  const [routed] = routeRules([rule], routeOf(event));
  if (!routed || evaluate(routed.filter, fields, routed.map) !== true) return [];

  const reasons = decidingTests(rule.filter, true, fields, routed.map);
  const held = reasons.filter((reason) => reason.held);
  // A rule of nothing but exclusions fires on what its fields are not.
  const shown = held.length > 0 ? held : reasons;
  return [...new Set(shown.flatMap(({ test }) => originsOf(test, fields, routed.map)))];
}

interface Reason {
  test: Test;
  held: boolean;
}

function decidingTests(filter: Filter, wanted: boolean, fields: Fields, map: FieldMap): Reason[] {
  if (evaluate(filter, fields, map) !== wanted) return [];
  if (filter.kind === 'not') return decidingTests(filter.of, !wanted, fields, map);
  if (filter.kind !== 'and' && filter.kind !== 'or') return [{ test: filter, held: wanted }];
  return filter.of.flatMap((part) => decidingTests(part, wanted, fields, map));
}

/** The fields that a test reads; of several, those that pass it. */
export function originsOf(test: Test, fields: Fields, map: FieldMap): string[] {
  const origins = fieldsOf(test).flatMap((name) => map(name).origins(fields));
  if (test.kind === 'reference') return origins;
  // A keyword reads every field, but is in only a few of them.
  const passing = origins.filter((name) => valueMatches(test, valueOf(name, fields, map)));
  return passing.length > 0 || test.field === null ? passing : origins;
}

/** A common field is not among the event's own. */
export const valueOf = (name: string, fields: Fields, map: FieldMap) =>
  fields[name] ?? map(name).read(fields) ?? [];
