import { ANY_TEXT, type Pattern } from '@parapet/detection/filter/pattern';
import { fold } from '@parapet/detection/values/fold';
import { anyOf, q, type Query } from '../objects/query';
import { SEPARATOR } from './words';

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function expression(
  pattern: Pattern,
  literal: (text: string) => string,
  any: string,
  edges: string[],
) {
  const parts = pattern.map((part) => {
    if (typeof part === 'string') return literal(part);
    if (part === ANY_TEXT) return any;
    throw new Error('The store cannot search for a wildcard of one character.');
  });
  // A leading or trailing star needs no work: the expression is just not tied to that end.
  const start = pattern[0] === ANY_TEXT ? 1 : 0;
  const end = pattern.at(-1) === ANY_TEXT ? -1 : undefined;
  return [start ? '' : edges[0], ...parts.slice(start, end), end ? '' : edges[1]].join('');
}

/** RE2 ignores case as the matcher does, but for the letters past U+FFFF, which the matcher leaves. */
const caseless = (text: string) => escaped(text).replace(/[\u{10000}-\u{10ffff}]+/gu, '(?-i:$&)');

/** ILIKE rules most values out in half the time. Letters that it folds otherwise, as `s` for `ſ`, are left open. */
const roughly = (pattern: Pattern) =>
  pattern
    .map((part) => (typeof part === 'string' ? part.replace(/[^ -~]|[sS%]/gu, '_') : '%'))
    .join('');

export function valueFits(value: Query, patterns: Pattern[]) {
  const each = patterns.map((pattern) => expression(pattern, caseless, '.*', ['^', '$']));
  const fits = q`regexp_matches(${value}, ${each.join('|')}, 'is')`;
  const [only, ...others] = patterns;
  // With a star inside it, ILIKE backtracks.
  const isSimple = only && others.length === 0 && !only.slice(1, -1).includes(ANY_TEXT);
  return isSimple ? q`(${value} ILIKE ${roughly(only)} AND ${fits})` : fits;
}

/** Some value of the event, in whatever field, fits one of the patterns. */
export function someValueFits(patterns: Pattern[]) {
  const literal = (text: string) => escaped(fold(text));
  const each = patterns.map((pattern) =>
    expression(pattern, literal, `[^${SEPARATOR}]*`, [SEPARATOR, SEPARATOR]),
  );
  // DuckDB turns an expression that is plain text into its quicker search for a substring.
  return each.length > 3
    ? q`regexp_matches(words, ${each.join('|')})`
    : anyOf(each.map((source) => q`regexp_matches(words, ${source})`));
}
