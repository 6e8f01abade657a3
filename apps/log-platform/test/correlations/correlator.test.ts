import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEvents, anyRuleTexts, correlationRule, withBaseRules } from './rule-texts';
import { naiveMatches } from './naive';
import { Matcher } from '@parapet/detection/matcher';
import { correlate, inputReader } from '@parapet/detection/correlation/correlator';

function burstsOf(rules, events, now?) {
  const [matcher, inputsOf] = [new Matcher(rules), inputReader(rules)];
  const matches = events.map((event) => ({
    event,
    inputs: inputsOf(event, matcher.match(event), () => () => null),
  }));
  return correlate(rules, matches, now);
}

/** Each of `times` is a kind and a second, such as `a10`. */
const eventsAt = (times, fields = (_) => ({})) =>
  times.split(' ').map((each, index) => ({
    id: `${index}`,
    ts: Number(each.replace(/^\D+/, '')) * 1000,
    product: 'windows',
    fields: { Kind: each.replace(/\d+$/, ''), User: 'Ana', ...fields(index) },
  }));

const ruleOf = (section, name?) =>
  correlationRule(`${section}, group-by: [User], timespan: 1m`, name);

const cited = (section, times, now?) =>
  burstsOf(withBaseRules(ruleOf(section)), eventsAt(times), now).map((burst) =>
    burst.cited.map(({ ts }) => ts / 1000),
  );

const counting = (bounds) => `type: event_count, rules: [a, b], condition: { ${bounds} }`;

test.each([
  ['windows slide', counting('gte: 3'), 'a0 a59 a61 b62 a300', [[59, 61, 62]]],
  ['a window holds both its ends', counting('gte: 2'), 'a0 a60 a121', [[0, 60]]],
  ['an event of two rules counts once', counting('gte: 2'), 'ab0', []],
  ['a burst is not too few at its ends', counting('lt: 3'), 'a0 a1 a2 a3 a200', [[200]]],
  ['a count is not equal in passing', counting('eq: 2'), 'a0 a1 a2 a200 a201', [[200, 201]]],
  ['a range has a top', counting('gt: 1, lte: 2'), 'a0 a1 a2', []],
  ['temporal takes any order', 'type: temporal, rules: [a, b]', 'b0 a30 a200', [[0, 30]]],
  [
    'or some of its rules',
    'type: temporal, rules: [a, b, c], condition: {gte: 2}',
    'c0 a9',
    [[0, 9]],
  ],
  ['order is kept', 'type: temporal_ordered, rules: [a, b]', 'b0 a30 b40 a50', [[30, 40]]],
  ['one second is in order', 'type: temporal_ordered, rules: [a, b]', 'b5 a5', [[5, 5]]],
  ['an event does not follow itself', 'type: temporal_ordered, rules: [a, b]', 'ab5', []],
])('%s', (_, section, times, expected) => {
  expect(cited(section, times)).toEqual(expected);
});

test('a ceiling is judged only when its window has closed, and a floor at once', () => {
  expect(cited(counting('lt: 3'), 'a0', 60_000)).toEqual([]);
  expect(cited(counting('lt: 3'), 'a0', 60_001)).toEqual([[0]]);
  expect(cited(counting('gte: 1'), 'a0', 0)).toEqual([[0]]);
});

test.each([
  ['event_count', 'gte: 2', '4 events of "Kind a"', 'at least 2'],
  ['value_count', 'field: N, gt: 2', '3 distinct values of N in "Kind a"', 'more than 2'],
  ['value_sum', 'field: N, gt: 0', 'A total N of 1,016.2 in "Kind a"', 'more than 0'],
  ['value_avg', 'field: N, lt: 300', 'An average N of 254.05 in "Kind a"', 'less than 300'],
  [
    'value_percentile',
    'field: N, percentile: 50, neq: 1',
    'N of 8.05 at percentile 50 in "Kind a"',
    'anything but 1',
  ],
])('%s says why', (type, condition, found, asked) => {
  const rules = withBaseRules(ruleOf(`type: ${type}, rules: [a], condition: { ${condition} }`));
  const events = eventsAt('a0 a1 a2 a3', (index) => ({ N: ['0.1', '0x10', '1000', '0.1'][index] }));
  expect(burstsOf(rules, events).map(({ reason }) => reason)).toEqual([
    `${found} for User Ana within 1 minute. The rule asks for ${asked}.`,
  ]);
});

test('a chain needs the success after the threshold, though the failures go on', () => {
  const rules = withBaseRules(
    ruleOf('type: temporal_ordered, rules: [many, b]'),
    ruleOf('type: event_count, rules: [a], condition: { gte: 3 }', 'many'),
  );
  const reasons = (times) =>
    burstsOf(rules, eventsAt(times)).flatMap(({ rule, reason }) => (rule.quiet ? [] : reason));
  expect(reasons('a0 a1 b2 a3')).toEqual([]);
  expect(reasons('a0 a1 a2 b3 a4')).toEqual([
    '"Rule many" (3 events), then "Kind b" (1 event) for User Ana within 1 minute.',
  ]);
});

test('counting a correlation counts its bursts, and not their events', () => {
  const rules = withBaseRules(
    correlationRule('type: event_count, rules: [many], timespan: 1h, condition: { gte: 2 }'),
    ruleOf('type: event_count, rules: [a], condition: { gte: 2 }', 'many'),
  );
  const outer = (times) => burstsOf(rules, eventsAt(times)).filter(({ rule }) => !rule.quiet);
  expect(outer('a0 a1 a2 a3 a4')).toEqual([]);
  expect(outer('a0 a1 a2 a500 a501')).toMatchObject([{ measure: 2, events: [5] }]);
});

test('an alias joins fields of different names', () => {
  const rules = withBaseRules(
    correlationRule(
      'type: temporal, rules: [a, id-b], timespan: 10s, group-by: [who], aliases: { who: { a: From, id-b: To } }',
    ),
  );
  const events = (To) => eventsAt('a0 b1', (index) => (index ? { From: 'x', To } : { From: 'x' }));
  expect(burstsOf(rules, events('X'))).toHaveLength(1);
  expect(burstsOf(rules, events('y'))).toEqual([]);
});

test('any correlations agree with trying every window, in whatever order the events come', () => {
  const shuffled = anyEvents.chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  let fired = 0;
  fc.assert(
    fc.property(anyRuleTexts, shuffled, fc.constantFrom(Infinity, 40_000), (texts, events, now) => {
      const rules = withBaseRules(...texts);
      const bursts = burstsOf(rules, events, now);
      for (const id of ['id-inner', 'id-outer']) {
        const own = bursts.filter(({ rule }) => rule.id === id);
        const expected = naiveMatches(rules, id, events, now);
        expect(new Set(own.flatMap((burst) => burst.cited.map((event) => event.id)))).toEqual(
          new Set(expected.map(({ event }) => event.id)),
        );
      }
      expect(burstsOf(rules, events.toReversed(), now)).toEqual(bursts);
      fired += Number(bursts.some(({ rule }) => rule.id === 'id-outer'));
    }),
    { seed: 17, numRuns: 150 },
  );
  expect(fired).toBeGreaterThan(50);
});
