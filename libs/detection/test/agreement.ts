import fc from 'fast-check';
import { expect } from 'vitest';
import { Matcher, PlainMatcher } from '../src/matcher';
import { parseRules } from '../src/sigma/parse';
import { eventOf, SYSMON } from './rules';

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((chosen) => chosen.join(''));

// So few pieces that rules and events often meet.
const TEXT = [
  'a',
  'A',
  'ab',
  'abab',
  'k',
  '\u212a',
  'ü',
  'Ü',
  '-',
  '/',
  '—',
  '\\',
  '\n',
  '😀',
  '1',
];
const REGEX = [
  ...[
    'a',
    'A',
    'b',
    'ab',
    'k',
    'ü',
    '-',
    '/',
    '1',
    '😀',
    '.',
    '\\\\',
    '\\d',
    '\\n',
    '\\-',
    '\\x61',
  ],
  ...[
    '?',
    '*',
    '+',
    '{0}',
    '{2}',
    '{1,}',
    '{',
    '|',
    '^',
    '$',
    '(?i)',
    '[ab]',
    '[A/1]',
    '[^a]',
    '[\\]a]',
  ],
  ...['(a|b)', '(?:ab)', '(a|)', '(?i:ab|k)', '(', ')'],
];
const FIELDS = ['Image', 'CommandLine', 'OriginalFileName', 'ParentImage'];
const MODIFIERS = ['', '|contains', '|startswith', '|endswith'].flatMap((position) =>
  ['', '', '|cased', '|windash', '|all', '|neq'].map((other) => position + other),
);

const field = fc.constantFrom(...FIELDS);
const patterns = fc.array(joined([...TEXT, '*', '?'], 3), { minLength: 1, maxLength: 3 });
const item = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(field, fc.constantFrom(...MODIFIERS), patterns)
      .map(([name, modifiers, values]) => ({ [name + modifiers]: values })),
  },
  {
    weight: 3,
    arbitrary: fc.tuple(field, joined(REGEX, 5)).map(([name, re]) => ({ [`${name}|re`]: re })),
  },
  patterns,
  field.map((name) => ({ [name]: null })),
  field.map((name) => ({ 'Image|fieldref|contains': name })),
);

const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('a', 'b', 'c', 'd', '1 of them'),
    tie('condition').map((inner) => `not ${inner}`),
    fc
      .tuple(tie('condition'), fc.constantFrom('and', 'or'), tie('condition'))
      .map((parts) => `(${parts.join(' ')})`),
  ),
}));

const rule = fc.record({ a: item, b: item, c: item, d: item, condition }).map((detection) => ({
  title: 'Generated',
  logsource: { product: 'windows', category: 'process_creation' },
  detection,
}));

const value = fc.oneof(
  joined(TEXT, 6),
  joined(TEXT, 2),
  fc.array(joined(TEXT, 3), { minLength: 1 }),
);
const event = fc
  .tuple(
    fc.constantFrom({ Channel: SYSMON, EventID: '1' }, { Channel: 'Security', EventID: '4688' }),
    fc.record(Object.fromEntries([...FIELDS, 'NewProcessName'].map((name) => [name, value])), {
      requiredKeys: [],
    }),
  )
  .map(([header, data]) => eventOf({ ...header, ...data }));

export function checkAgreement(numRuns) {
  let matches = 0;
  const property = fc.property(
    fc.array(rule, { minLength: 1, maxLength: 40, size: 'max' }),
    fc.array(event, { minLength: 30, maxLength: 30 }),
    (documents, events) => {
      const text = documents.map((document) => JSON.stringify(document)).join('\n---\n');
      const { rules } = parseRules(text, 'generated.yml');
      const [matcher, plain] = [new Matcher(rules), new PlainMatcher(rules)];
      for (const each of events) {
        const expected = plain.match(each).map(({ id }) => id);
        expect(matcher.match(each).map(({ id }) => id)).toEqual(expected);
        matches += expected.length;
      }
    },
  );
  fc.assert(property, { seed: 4688, numRuns });
  expect(matches).toBeGreaterThan(numRuns * 30);
}
