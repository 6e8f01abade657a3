import { expect, test } from 'vitest';
import { baseRule, correlationRule, linked, withBaseRules } from './rule-texts';
import { blindSpots } from '@parapet/detection/coverage';
import { linkCorrelations } from '@parapet/detection/correlation/link';

const COUNT = 'type: event_count, timespan: 5m, condition: { gte: 2 }';
const counting = (rules, name?, more?) =>
  correlationRule(`${COUNT}, rules: [${rules}]`, name, more);
const quietIn = (rules) => rules.filter(({ quiet }) => quiet).map(({ name }) => name);
const reasonsFor = (...texts) => linked(...texts).refused.map(({ reason }) => reason);

test('a rule is found by id or name in any file, and by name in its own file first', () => {
  const twin = baseRule('a').replace('id-a', 'id-twin');
  const { rules } = linked(baseRule('a'), baseRule('b'), `${counting('a, ID-B')}\n---${twin}`);
  const { steps } = rules.find(({ correlation }) => correlation).correlation;
  expect(steps.map(({ id }) => id)).toEqual(['id-twin', 'id-b']);
  expect(reasonsFor(baseRule('a'), twin, counting('a'))).toEqual([
    'Rule "Rule outer": rules in 0.yml and 1.yml are both named "a"',
  ]);
});

test('a rule that a correlation reads is quiet, unless one of them says generate', () => {
  const rules = withBaseRules(counting('a, b'), counting('b', 'other', 'generate: true'));
  expect(quietIn(rules)).toEqual(['a']);
  expect(quietIn(withBaseRules(correlationRule(`${COUNT}, rules: a, generate: true`)))).toEqual([]);
  expect(quietIn(linkCorrelations(rules.slice(1)).rules)).toEqual([]);
});

test('a broken reference refuses the whole chain above it, and silences nothing', () => {
  const texts = [counting('a, inner'), counting('gone', 'inner'), baseRule('a')];
  expect(reasonsFor(...texts)).toEqual([
    'Rule "Rule outer": it refers to "inner", which is refused',
    'Rule "Rule inner": no loaded rule has the id or name "gone"',
  ]);
  expect(quietIn(linked(...texts).rules)).toEqual([]);
  expect(reasonsFor(counting('y', 'x'), counting('x', 'y'))).toEqual([
    'Rule "Rule x": it refers to "y", which is refused',
    'Rule "Rule y": it refers to itself, through "x"',
  ]);
});

test('chains that double at each level are refused before they are unfolded', () => {
  const levels = Array.from({ length: 25 }, (_, n) =>
    ['x', 'y'].map((side) => counting(n ? `x${n - 1}, y${n - 1}` : 'a', `${side}${n}`)),
  );
  expect(reasonsFor(baseRule('a'), ...levels.flat())[0]).toContain('more than 200 rules');
});

const A = 'rules: [a], timespan: 5m';

test.each([
  [`${A}, type: near`, 'its correlation type "near" is none of'],
  [`${A}, type: event_count`, 'its condition has none of gt'],
  [`${A}, ${COUNT.replace('timespan: 5m', 'groupby: [User]')}`, 'has "groupby", which is none of'],
  [`rules: [a], ${COUNT.replace('5m', '5M')}`, 'its timespan "5M" is not'],
  [`rules: [a], ${COUNT.replace('5m', '400d')}`, 'longer than 366 days'],
  [`rules: [a, id-a], ${COUNT}`, 'it refers to one rule twice'],
  [`rules: [a], ${COUNT}, aliases: { x: { b: Y } }`, 'its alias "x" has "b"'],
  [`${A}, type: event_count, condition: { gte: many }`, '"gte" is not a number'],
  [`${A}, type: event_count, condition: { lt: 1 }`, 'a window opens with an event'],
  [`${A}, type: value_count, condition: { gte: 2 }`, 'value_count needs a field'],
  [`${A}, type: value_sum, condition: { field: [X, Y], gte: 2 }`, 'takes only one field'],
  [`${A}, type: value_percentile, condition: { field: X, lte: 1 }`, 'which percentile is meant'],
  [`${A}, type: temporal, condition: a and not b`, 'its condition is not a map'],
  [
    'rules: [a, b], timespan: 5m, type: temporal_ordered, condition: { gte: 1 }',
    'what order means',
  ],
])('%s is refused', (section, reason) => {
  expect(reasonsFor(correlationRule(section), baseRule('a'))).toEqual([
    expect.stringContaining(reason),
  ]);
});

test('a correlation is blind when too few of its rules can fire', () => {
  const linux = baseRule('d').replace('windows', 'linux');
  const blind = (text) =>
    blindSpots(withBaseRules(text, linux), [{ product: 'windows', channel: 'X', eventId: '1' }]);
  expect(blind(counting('a, d'))).toMatchObject([{ rules: 1 }]);
  expect(blind(correlationRule('type: temporal, timespan: 1m, rules: [a, d]'))).toMatchObject([
    { rules: 2 },
  ]);
});
