import type { DetectionEvent, FieldValue } from '../event';
import type { Rule } from '../rule';
import { OWN_FIELDS } from '../sources/field';
import { routeOf } from '../sources/routes';
import { serves } from '../sources/source';
import { fold } from '../values/fold';
import { parseNumber } from '../values/number';
import { isNumeric, type Correlation } from './correlation';

/** One way by which an event's match reaches a correlation. */
export interface Feed {
  /** The steps down to the rule, such as `0.1` for the second rule of the first. */
  path: string;
  /** The rule that the event matches. */
  source: Rule;
  /** The correlation's `groupBy` and `fields`, as that rule's events name them. */
  groupBy: string[];
  fields: string[];
}

export interface PlannedCorrelation {
  rule: Rule;
  correlation: Correlation;
  /** The rules of its steps. */
  parts: Rule[];
  feeds: Feed[];
  /** How far apart two events of one finding can be. */
  reachMs: number;
}

/** The linked correlations whose rules are all there, each after those that it refers to. */
export function planCorrelations(rules: Rule[]): PlannedCorrelation[] {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const planned = new Map<string, PlannedCorrelation>();

  function feedsOf({ steps }: Correlation, groupBy: string[], fields: string[]): Feed[] {
    return steps.flatMap(({ id, aliases }, step) => {
      const source = byId.get(id) as Rule;
      const own = (names: string[]) => names.map((name) => new Map(aliases).get(name) ?? name);
      const feed = { path: `${step}`, source, groupBy: own(groupBy), fields: own(fields) };
      if (!source.correlation) return feed;
      const inner = feedsOf(source.correlation, feed.groupBy, feed.fields);
      return inner.map((each) => ({ ...each, path: `${step}.${each.path}` }));
    });
  }

  function plan(rule: Rule | undefined): boolean {
    if (!rule?.correlation || planned.has(rule.id)) return rule !== undefined;
    const { correlation } = rule;
    if (!correlation.steps.every(({ id }) => plan(byId.get(id)))) return false;
    const parts = correlation.steps.map(({ id }) => byId.get(id) as Rule);
    const inner = Math.max(...parts.map(({ id }) => planned.get(id)?.reachMs ?? 0));
    const feeds = feedsOf(correlation, correlation.groupBy, correlation.fields);
    planned.set(rule.id, {
      rule,
      correlation,
      parts,
      feeds,
      reachMs: correlation.timespanMs + inner,
    });
    return true;
  }

  for (const rule of rules) plan(rule);
  return [...planned.values()];
}

export const stepOf = (path: string) => parseInt(path);

/** What a correlation needs of an event. */
export interface Reading {
  /** The values of `groupBy`, as JSON. */
  shown: string;
  /** The same for values that differ only in case. */
  group: string;
  value?: string;
}

/** A common field's value. Undefined if the event lacks it, and null for any other name. */
export type CommonValue = (name: string) => FieldValue | undefined | null;

/** Beyond it a sum in millionths would not be finite. */
const LARGEST_NUMBER = 1e300;

/** Undefined if the event lacks one of the fields, or a number where one is needed. */
export function readFeed(
  { type }: Correlation,
  { source, groupBy, fields }: Feed,
  event: DetectionEvent,
  common: CommonValue,
): Reading | undefined {
  function read(name: string) {
    let value = common(name);
    if (value === null) {
      const served = routeOf(event).find((each) => serves(each, source.logSource));
      value = (served?.fields ?? OWN_FIELDS)(name).read(event.fields);
    }
    return Array.isArray(value) ? value.join(', ') : value;
  }
  const [group, values] = [groupBy.map(read), fields.map(read)];
  if (group.includes(undefined) || values.includes(undefined)) return undefined;

  const folded = (texts: typeof group) => JSON.stringify(texts.map((text = '') => fold(text)));
  const reading = { shown: JSON.stringify(group), group: folded(group) };
  if (values.length === 0) return reading;
  if (!isNumeric(type)) return { ...reading, value: folded(values) };
  const number = Number(parseNumber(values[0] ?? ''));
  return Math.abs(number) < LARGEST_NUMBER ? { ...reading, value: String(number) } : undefined;
}
