import { expect, test } from 'vitest';
import { checkMutatedRules } from '../../test/mutation';
import { fires, only, reasonFor, ruleOf, ruleText } from '../../test/rules';
import { parseRules } from './parse';

const RULE = `title: Tool started
id: 5d1e0c7a-2f43-4a6b-9c18-7e0b3d5a9f21
status: test
description: |
  Two
  lines
author: A. Example
references: https://docs.example/tool
tags:
  - attack.execution
falsepositives:
  - Rare: an administrator
logsource:
  product: Windows
  category: process_creation
  definition: Anything
detection:
  selection:
    Image|endswith: tool.exe
  condition: selection
level: High
`;

test('a rule keeps what an alert shows', () => {
  expect(parseRules(RULE, 'tool.yml')).toEqual({
    filters: [],
    refused: [],
    rules: [
      {
        id: '5d1e0c7a-2f43-4a6b-9c18-7e0b3d5a9f21',
        title: 'Tool started',
        level: 'high',
        status: 'test',
        author: 'A. Example',
        description: 'Two\nlines',
        falsePositives: ['Rare: an administrator'],
        references: ['https://docs.example/tool'],
        tags: ['attack.execution'],
        path: 'tool.yml',
        logSource: { product: 'windows', category: 'process_creation' },
        filter: { kind: 'text', field: 'Image', patterns: [[0, 'tool.exe']] },
      },
    ],
  });
});

test('a byte order mark, CRLF and empty documents change nothing', () => {
  const saved = `\ufeff---\n${RULE}---\n`.replaceAll('\n', '\r\n');
  expect(parseRules(saved, 'tool.yml')).toEqual(parseRules(RULE, 'tool.yml'));
});

test('a rule with no id gets one from its content, and with no level is medium', () => {
  expect(ruleOf(only('A: 1')).id).toBe(ruleOf(only("A:   '1'")).id);
  expect(ruleOf(only('A: 1')).id).not.toBe(ruleOf(only('A: 2')).id);
  expect(ruleOf(only('A: 1')).level).toBe('medium');
});

test('each document of a file loads or is refused on its own', () => {
  const documents = [
    'title: Many\ncorrelation: {type: event_count}',
    'title: Quiet\nfilter: {rules: [a]}',
    'title: Broken\nlevel: a: b',
    RULE,
    '- a list',
  ];
  const { rules, refused } = parseRules(documents.join('\n---\n'), 'all.yml');
  expect(rules.map(({ title }) => title)).toEqual(['Tool started']);
  expect(refused.map(({ reason }) => reason)).toEqual([
    'Rule "Many": its correlation has no rules',
    'Rule "Quiet": its filter needs one condition',
    expect.stringContaining('Rule "Broken": line 8 is not valid YAML'),
    'Document 5: it is not a Sigma rule',
  ]);
});

test('aliases and merge keys are followed', () => {
  const rule = ruleOf('a: &base {A: 1, B: 1}, b: {<<: *base, B: 2}, condition: b');
  expect(fires(rule, { A: '1', B: '2' })).toBe(true);
  expect(fires(rule, { B: '2' })).toBe(false);
});

const doubling = Array.from(
  { length: 14 },
  (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
);
const manyValues = Array.from({ length: 2_000 }, (_, n) => `v${n}`);

test.each([
  ['', 'it holds no rule'],
  ['t\0i\0t\0l\0e\0', 'save it as UTF-8'],
  [RULE.replace('High', 'severe'), 'its level "severe"'],
  [RULE.replace('title', 'name'), 'it has no title'],
  [RULE.replace('logsource', 'source'), 'it has no logsource'],
  [RULE.replace('detection', 'detect'), 'it has no detection'],
  [RULE.replace('tool.exe', '*tool.exe'), 'put it in quotes'],
  [ruleText(only('A: 1, A: 2')), 'the key "A" appears twice'],
  [ruleText('s: {}, condition: s'), 'in "s", it is empty'],
  [`${RULE}x: &x [*x]`, 'nested more than 32 levels'],
  [`${RULE}x: ${'['.repeat(1_000_000)}`, 'nested more than 32 levels'],
  [`${RULE}x:\n${'- '.repeat(500_000)}`, 'nested more than 32 levels'],
  [`${RULE}k0: &a0 x\n${doubling.join('\n')}`, 'more than 200,000 values'],
  [
    ruleText(`s: [${manyValues}], condition: ${'s or '.repeat(1_000)}s`),
    'more than 200,000 values',
  ],
  [RULE + '#'.repeat(2 ** 21), 'larger than 2,097,152 bytes'],
])('refusal %#', (text, cause) => {
  expect(reasonFor(text)).toContain(cause);
});

test('mutated rule files never crash or hang', () => checkMutatedRules(500));
