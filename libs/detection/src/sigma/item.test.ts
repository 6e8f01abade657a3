import { describe, expect, test } from 'vitest';
import { fires, only, reasonFor, ruleOf, ruleText } from '../../test/rules';

const r = String.raw;
const base64 = (text, encoding?) => Buffer.from(text, encoding).toString('base64');

// An item, values of A that it matches, and values that it does not.
const CASES = {
  'plain values': [
    ['A: word', ['word', 'WORD', ['other', 'word']], ['words', '', undefined]],
    ['A: [one, two]', ['one', 'two'], ['onetwo']],
    ['A: 0x100', ['0x100'], ['256']],
    ['A: [010, 1e3, 1.50, 2020-01-02]', ['010', '1e3', '1.50', '2020-01-02'], ['8', '10', '1000']],
    ['A: 18446744073709551615', ['18446744073709551615'], ['18446744073709552000']],
    ['A: true', ['true', 'True'], ['false']],
    ["A: ''", [''], [' ', undefined]],
    ['A: null', [undefined], ['', 'null']],
    ["A: 'null'", ['null'], [undefined]],
    ["A: [null, '']", [undefined, ''], ['x']],
    ['A: Übel', ['üBEL'], ['ubel']],
    ['A|startswith: ΟΔΟΣ', ['οδος', 'οδοστ'], ['οδο']],
    ['A: a?b', ['aİb', 'a😀b', 'a\nb'], ['ab', 'axxb']],
  ],
  'wildcards and escapes': [
    ["A: '*'", ['', 'x'], [undefined]],
    ["A: 'ab*ba'", ['abba', 'ab\nba'], ['aba']],
    [r`A: 'a\*\?'`, ['a*?'], ['ab?', 'a*b']],
    [r`A: 'a\b\\c'`, [r`a\b\c`], [r`a\b\\c`]],
    [r`A: 'a\\*'`, [r`a\b`], ['a*']],
    [r`A: 'a\\\*'`, [r`a\*`], [r`a\b`]],
    [r`A: '\\\\host'`, [r`\\host`], [r`\host`]],
    [r`A: '\\\host'`, [r`\\host`], [r`\host`]],
    ["A|contains: 'dir\\'", [r`c:\dir\x`], ['dir*', 'dirx']],
  ],
  'text modifiers': [
    ['A|contains: b', ['abc', 'b'], ['ac']],
    ['A|startswith: ab', ['abc'], ['cab']],
    ['A|endswith: ab', ['cab'], ['abc']],
    ['A|contains|all: [a, b]', ['ba', ['a', 'b']], ['a']],
    ['A|cased|contains: Ab', ['xAb'], ['xab']],
    ["A|contains: '-s'", ['a -s'], ['a /s', 'a –s']],
    ["A|windash|contains: ' -a*/b'", [' /a x -b', ' –a—b', ' ―a/b'], [' +a -b', ' -b -a']],
    ['A|windash|contains|all: [-a, -b]', ['/b -a'], ['/a -a']],
    ['A|neq: [a, b]', ['c', ''], ['a', 'B', undefined]],
    ['A|contains|neq: a', ['b'], ['bab']],
    ['A|exists: true', ['', 'x'], [undefined]],
    ['A|exists: false', [undefined], ['']],
    [r`A|expand: '100\%'`, ['100%'], [r`100\%`]],
  ],
  encodings: [
    ['A|base64: für', [base64('für')], ['für']],
    [
      'A|base64offset|contains: /bin/sh',
      ['', 'x', 'xy'].flatMap((start) =>
        ['', 'z', 'zz'].map((end) => base64(`${start}/bin/sh${end}`)),
      ),
      [base64('/bin/ls')],
    ],
    [
      'A|wide|base64offset|contains: ping',
      ['ping', ' ping x', '  ping'].map((text) => base64(text, 'utf16le')),
      [base64('ping')],
    ],
    ['A|utf16le|base64: cmd', ['YwBtAGQA'], ['AGMAbQBk']],
    ['A|utf16be|base64: cmd', ['AGMAbQBk'], ['YwBtAGQA']],
    ['A|utf16|base64: cmd', ['//5jAG0AZAA='], ['YwBtAGQA']],
    ['A|windash|base64: -a', [base64('/a'), base64('—a')], [base64('+a')]],
  ],
  'regular expressions': [
    [r`A|re: 'b\d+'`, ['ab12c'], ['B1']],
    ["A|re|i: '^ü$'", ['Ü'], ['üü']],
    ["A|re: '^b$'", ['b'], ['a\nb']],
    ["A|re|m: '^b$'", ['a\nb\nc'], ['ab']],
    ["A|re: 'a.b'", ['a-b'], ['a\nb']],
    ["A|re|s: 'a.b'", ['a\nb'], ['ab']],
    ["A|re: ['abc?d', 'x(yz)*w']", ['abd', 'xw'], ['abc']],
  ],
  'numbers, times and networks': [
    ['A|gt: 9', ['10', '0xA', '9.5'], ['9', 'ten', '', undefined]],
    ['A|gte: 0x10', ['16'], ['15']],
    ['A|lt: 0', ['-1'], ['0', '']],
    ['A|lte: 9007199254740992', ['9007199254740992'], ['9007199254740993']],
    ['A|minute: 5', ['2021-01-03 23:05:00.000'], ['2021-01-03 05:06:05', '5']],
    ['A|hour|gte: 22', ['2021-01-03T23:05:00+09:00'], ['2021-01-03T21:59:00Z', '2021-01-03']],
    ['A|day: 3, A|month: 1, A|year: 2021', ['2021-01-03'], ['2021-03-01']],
    ['A|week: 1', ['2021-01-04'], ['2021-01-03']],
    ['A|cidr: 10.0.0.0/8', ['10.2.3.4', '::ffff:10.0.0.1'], ['11.0.0.1', '10.1', '-', '::1']],
    ["A|cidr: ['fe80::/10', '::1']", ['FE80::1%4', '0:0:0:0:0:0:0:1'], ['2001:db8::1', '10.0.0.1']],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('%s', (item, matching, others) => {
    const rule = ruleOf(only(item));
    const matches = (value) => fires(rule, value === undefined ? {} : { A: value });
    expect([...matching, ...others].filter(matches)).toEqual(matching);
  });
});

test('fieldref compares two fields, and is false if either is missing', () => {
  expect(fires(ruleOf(only('A|fieldref: B')), { A: 'x*', B: 'X*' })).toBe(true);
  expect(fires(ruleOf(only('A|fieldref: B')), { A: 'xy', B: 'x*' })).toBe(false);
  expect(fires(ruleOf(only('A|fieldref: B')), {})).toBe(false);
  expect(fires(ruleOf(only('A|fieldref|endswith: B')), { A: 'xy', B: 'y' })).toBe(true);
  expect(fires(ruleOf(only('A|fieldref|neq: B')), { A: 'x', B: 'y' })).toBe(true);
  expect(fires(ruleOf(only('A|fieldref|neq: B')), { A: 'x' })).toBe(false);
});

test('keywords are found in any value, but not in names', () => {
  const any = ruleOf('s: [needle, pin], condition: s');
  expect(fires(any, { A: 'hay', Data: ['hay', 'a NEEDLE here'] })).toBe(true);
  expect(fires(any, { needle: 'hay' })).toBe(false);
  const all = ruleOf(only("'|all': [needle, pin]"));
  expect(fires(all, { A: 'needle', B: 'pins' })).toBe(true);
  expect(fires(all, { A: 'needle' })).toBe(false);
});

test.each(['__proto__', 'constructor'])('%s is just a field name', (name) => {
  const rule = ruleOf(only(`${name}|exists: true`));
  expect(fires(rule, {})).toBe(false);
  expect(fires(rule, JSON.parse(`{"${name}": "x"}`))).toBe(true);
});

test.each([
  ['A|contain: x', 'unknown modifier "contain"'],
  ["A|expand: '%Servers%'", 'placeholder "%Servers%"'],
  ['A|contains|endswith: x', 'contains cannot be combined with endswith'],
  ['A|re|base64: x', 're cannot be combined with base64'],
  ['A|i: x', 'needs re'],
  ["A|re: '(?<!a)b'", 'look-around'],
  [r`A|re: '(a)\1'`, 'back-references'],
  ["A|re: '(a'", 'missing closing )'],
  ["A|re: 'a{1000}b{1000}c{1000}'", 'more than 2,500 instructions'],
  ['A|cidr: 10.0.0.0/33', 'is not a network'],
  ['A|gt: many', 'is not a number'],
  ['A|exists: perhaps', 'is not true or false'],
  ['A|base64: a*', 'a wildcard cannot be encoded'],
  [`A|windash|base64: '${'-a'.repeat(40)}'`, 'more than 3,125 permutations'],
  ['A|contains: null', 'a value is missing'],
  ['A: []', 'the list of values is empty'],
  ['A: {b: c}', 'must be text'],
  [`A: ${'a'.repeat(10_001)}`, 'longer than 10,000 characters'],
  [`A: ${'a?'.repeat(251)}`, 'longer than 500 characters'],
])('refusal %#', (item, cause) => {
  const reason = reasonFor(ruleText(only(item)));
  expect(reason).toContain('Rule "Example"');
  expect(reason).toContain(cause);
});
