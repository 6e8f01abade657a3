import type { DetectionEvent, Fields } from '../event';
import { originsOf, valueOf } from '../explain';
import { evaluate, type Truth } from '../filter/evaluate';
import { fieldsOf, testsOf } from '../filter/filter';
import type { Rule } from '../rule';
import type { FieldMap } from '../sources/field';
import { routeOf, routeRules } from '../sources/routes';
import { outlineOfFilter, outlineOfText, type Outline } from './outline';

export type Result = 'held' | 'failed' | 'unknown';

/** One line of the tree of a rule's conditions. Its parts follow it, one level deeper. */
export interface Condition {
  depth: number;
  kind: Outline['kind'];
  result: Result;
  name?: string;
  key?: string;
  /** The first few; those that held, or that kept `|all` from holding, come first. */
  values?: { text: string; held: boolean }[];
  moreValues?: number;
  /** What the event has there, under its own names. */
  found?: { name: string; value: string; cut?: boolean }[];
}

const VALUES_SHOWN = 8;
const FIELDS_SHOWN = 5;
const LONGEST_VALUE = 1000;

const resultOf = (truth: Truth): Result =>
  truth === undefined ? 'unknown' : truth ? 'held' : 'failed';

function describeTest(test: Outline & { kind: 'test' }, fields: Fields, map: FieldMap) {
  const values = test.values.map(({ text, filter }) => ({
    text,
    held: evaluate(filter(), fields, map) === true,
  }));
  const telling = /\|(?:all|neq)\b/i.test(test.key) ? 1 : -1;
  values.sort((a, b) => telling * (Number(a.held) - Number(b.held)));
  const names = testsOf(test.filter).flatMap((each) =>
    each.field === null
      ? originsOf(each, fields, map)
      : fieldsOf(each).flatMap((name) => map(name).origins(fields)),
  );
  const found = [...new Set(names)].slice(0, FIELDS_SHOWN).map((name) => {
    const value = [valueOf(name, fields, map)].flat().join('\n');
    const cut = value.length > LONGEST_VALUE;
    return { name, value: value.slice(0, LONGEST_VALUE), ...(cut && { cut }) };
  });
  const moreValues = Math.max(0, values.length - VALUES_SHOWN) || undefined;
  return { key: test.key, values: values.slice(0, VALUES_SHOWN), moreValues, found };
}

function lines(outline: Outline, fields: Fields, map: FieldMap, depth = 0): Condition[] {
  const { kind, name, filter } = outline;
  const line = { depth, kind, name, result: resultOf(evaluate(filter, fields, map)) };
  if (outline.kind === 'test') return [{ ...line, ...describeTest(outline, fields, map) }];
  return [line, ...outline.of.flatMap((part) => lines(part, fields, map, depth + 1))];
}

/**
 * Which of a rule's conditions hold for an event. `text` is the rule as it was written.
 * A rule that does not read the event's log has none that could.
 */
export function judge(rule: Rule, text: string | undefined, event: DetectionEvent) {
  const [routed] = routeRules([rule], routeOf(event));
  const { fields } = event;
  if (
    !routed ||
    (routed.source.when && evaluate(routed.source.when, fields, routed.map) === false)
  ) {
    return { result: 'failed' as Result, readsLog: false, conditions: [] };
  }
  const outline = text === undefined ? outlineOfFilter(rule.filter) : outlineOfText(text);
  return {
    result: resultOf(evaluate(routed.filter, fields, routed.map)),
    readsLog: true,
    conditions: lines(outline, fields, routed.map),
  };
}
