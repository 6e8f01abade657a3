import { expect, test } from 'vitest';
import { checkAgreement } from '../test/agreement';
import { eventOf, fires, only, ruleOf } from '../test/rules';
import { Matcher } from './matcher';

test('both matchers agree on generated rules and events', () => checkAgreement(30));

test('matches come in the order of the rules, and nothing carries over between events', () => {
  const rules = ['B: y', 'A: x', 'A: x, B: y'].map((item) => ruleOf(only(item)));
  const matcher = new Matcher(rules);
  expect(matcher.match(eventOf({ A: 'x', B: 'y' }))).toEqual(rules);
  expect(matcher.match(eventOf({ A: 'x' }))).toEqual([rules[1]]);
  expect(matcher.match(eventOf({ B: 'y' }))).toEqual([rules[0]]);
});

test('a rule with more demands than the prefilter tracks still needs them all', () => {
  const words = Array.from({ length: 12 }, (_, index) => `w${index}.`);
  const rule = ruleOf(only(`A|contains|all: [${words}]`));
  expect(fires(rule, { A: words.join('') })).toBe(true);
  for (const word of words)
    expect(fires(rule, { A: words.join('').replace(word, '') })).toBe(false);
});

test('a word is still found after very many events', () => {
  const matcher = new Matcher([ruleOf(only('A|contains: word'))]);
  const matches = Array.from({ length: 70_000 }, () => matcher.match(eventOf({ A: 'a word' })));
  expect(matches.flat()).toHaveLength(70_000);
});

test('a long value must match in full', () => {
  const tail = 'x'.repeat(300);
  const rule = ruleOf(only(`A: a${tail}`));
  expect(fires(rule, { A: `a${tail}` })).toBe(true);
  expect(fires(rule, { A: `b${tail}` })).toBe(false);
});

test.each([
  "A|re: '(a+)+$'",
  "A|re: '^(a|aa)*c'",
  `A: '${'*a'.repeat(200)}*c*'`,
  `A: '${'*a?'.repeat(100)}*c*'`,
  `A|contains: [${Array.from({ length: 20 }, (_, index) => `${'a'.repeat(index + 1)}c`)}]`,
])('a megabyte that nearly matches ends the search: %#', (item) => {
  expect(fires(ruleOf(only(item)), { A: `${'a'.repeat(1_000_000)}!` })).toBe(false);
});
