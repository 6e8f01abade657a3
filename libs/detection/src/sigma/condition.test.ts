import { expect, test } from 'vitest';
import { fires, reasonFor, ruleOf, ruleText } from '../../test/rules';

const detection = (condition) =>
  `sel_a: {A: 1}, sel_b: {B: 1}, notable: {C: 1}, _hidden: {D: 1}, condition: ${condition}`;

test.each([
  ['sel_a or sel_b and notable', (a, b, c) => a || (b && c)],
  ['(sel_a or sel_b) and notable', (a, b, c) => (a || b) && c],
  ['not sel_a and sel_b', (a, b) => !a && b],
  ['NOT(sel_a AND not not sel_b)', (a, b) => !(a && b)],
  ['1 of them', (a, b, c) => a || b || c],
  ['all of them', (a, b, c) => a && b && c],
  ['all of sel_* and not 1 of n*e', (a, b, c) => a && b && !c],
  ['not 1 of *_* or _hidden', (a, b, _, d) => !(a || b) || d],
  ['1 of _h* and all of notable', (...[, , c, d]) => c && d],
  ['[sel_a and sel_b, notable]', (a, b, c) => (a && b) || c],
])('%s', (condition, expected) => {
  const rule = ruleOf(detection(condition));
  for (let bits = 0; bits < 16; bits++) {
    const [A, B, C, D] = [1, 2, 4, 8].map((bit) => (bits & bit ? '1' : '0'));
    expect(fires(rule, { A, B, C, D })).toBe(expected(...[A, B, C, D].map((v) => v === '1')));
  }
});

test('a map needs all of its items, and a list any of its maps', () => {
  const rule = ruleOf('s: [{A: 1, B: 1}, {C: 1}], condition: s');
  const events = [{ A: '1', B: '1' }, { C: '1' }, { A: '1' }];
  expect(events.map((fields) => fires(rule, fields))).toEqual([true, true, false]);
});

test.each([
  ['sel_c', '"sel_c", which is no selection'],
  ['sel_a and not 1 of filter*', '"filter*" matches no selection'],
  ['2 of sel_*', 'use "1 of" or "all of"'],
  ['sel_a and', 'ends too early'],
  ['(sel_a', 'ends too early'],
  ['sel_a sel_b', 'unexpected "sel_b"'],
  ['sel_a | count() > 5', 'aggregations'],
  ['null', 'no condition'],
  [`${'('.repeat(2_000)}sel_a${')'.repeat(2_000)}`, 'nested more than 32 levels'],
  [`${'sel_a or '.repeat(2_000)}sel_b`, 'longer than 10,000 characters'],
])('refusal %#', (condition, cause) => {
  expect(reasonFor(ruleText(detection(condition)))).toContain(cause);
});
