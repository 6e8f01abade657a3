import type { EventFields } from '@parapet/logs/event';
import { commonFields } from '@parapet/logs/products';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../conditions/judge';
import type { Fields } from '../event';
import { Matcher } from '../matcher';
import { parseRules } from '../sigma/parse';
import { FieldNames } from './field-names';
import { parseQuery } from './parse';
import { QueryError } from './query-error';
import { answersTo, searchable } from './searchable';
import { huntToRule } from './to-rule';

const OWN = ['Image', 'CommandLine', 'User', 'SourceIp', 'ProcessId', 'ProcessID', 'null'];
const COMMON = ['process.name', 'process.command_line', 'user.name', 'source.ip', 'event.code'];
const names = new FieldNames([...OWN, ...COMMON, 'a|b']);
const ruleOf = (query: string) => huntToRule(query, parseQuery(query, names));

const PIECES = ['a', 'B', 'ü', '\\', '\\', '*', '?', ' ', "'", '#', ': ', '%x%', '-', '\n', '~'];
const WHOLE = ['', 'null', '1', '0x10', '16', '10.0.0.1', '::1', 'C:\\a\\B', 'true'];
const value = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((parts) => parts.join('')),
  fc.constantFrom(...WHOLE),
);
const field = fc.constantFrom(...OWN, ...COMMON);
const written = fc.oneof(
  value.map((text) => `"${text}"`),
  value.map((text) => `'${text}'`),
  value.map((text) => `"*${text}*"`),
  fc.constantFrom('*', 'a*', '*b', '/a.?b/', '/^\\d+$/', '10.0.0.0/8', 'a[.]b', 'sysmon'),
);
const { query } = fc.letrec<{ query: string }>((tie) => ({
  query: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(field, fc.constantFrom(':', ':', '!='), written).map((parts) => parts.join('')),
    fc
      .tuple(field, fc.constantFrom('>', '<='), fc.constantFrom('1', '0x10'))
      .map((p) => p.join('')),
    written,
    tie('query').map((inner) => `not (${inner})`),
    fc.tuple(tie('query'), tie('query')).map(([a, b]) => `(${a}) and (${b})`),
    fc.tuple(tie('query'), tie('query')).map(([a, b]) => `(${a}) or (${b})`),
  ),
}));
const SYSMON = {
  Channel: 'Microsoft-Windows-Sysmon/Operational',
  Provider_Name: 'Microsoft-Windows-Sysmon',
};
const event = fc
  .tuple(
    fc.constantFrom<[EventFields['product'], Fields]>(
      ['windows', { ...SYSMON, EventID: '1' }],
      ['windows', { ...SYSMON, EventID: '3' }],
      ['zeek', { _path: 'conn', 'id.orig_h': '10.0.0.1' }],
      ['generic', { '@timestamp': '16' }],
    ),
    fc.dictionary(fc.constantFrom(...OWN), value),
  )
  .map(([[product, header], data]) => ({ product, fields: { ...header, ...data } }));

test('a rule made from a hunt matches exactly the events that the hunt finds', () => {
  const outcomes = new Set<boolean>();
  const agrees = fc.property(
    query,
    fc.array(event, { minLength: 12, maxLength: 12 }),
    (q, events) => {
      let filter;
      try {
        filter = parseQuery(q, names);
      } catch (error) {
        if (error instanceof QueryError) return;
        throw error;
      }
      const { text, omitted } = huntToRule(q, filter);
      const { rules } = parseRules(text ?? '', '');
      if (text) expect(omitted).toEqual([]);
      else expect(omitted).toEqual([{ reason: expect.stringMatching(/^(every|no)thing$/) }]);
      const matcher = new Matcher(rules);
      for (const each of events) {
        const seen = searchable({ ...each.fields, ...commonFields(each) } as Fields, '2026', 0);
        const isFound = answersTo(filter, seen);
        const [rule] = rules;
        outcomes.add(isFound);
        expect(rule ? matcher.match(each).length > 0 : omitted[0]?.reason === 'everything').toBe(
          isFound,
        );
        if (rule && each === events[0]) {
          expect(judge(rule, text, each).conditions[0]?.result).toBe(isFound ? 'held' : 'failed');
        }
      }
    },
  );
  fc.assert(agrees, { seed: 17, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test('it reads as a person would write it', () => {
  const { text } = ruleOf(
    'process.name:powershell.exe and CommandLine:*-enc* and not user.name:(a or b)',
  );
  expect(text?.slice(text.indexOf('logsource'))).toBe(`logsource:
    product: any
detection:
    selection:
        process.name: powershell.exe
        CommandLine|contains: -enc
    filter:
        user.name:
            - a
            - b
    condition: selection and not filter
level: medium
`);
});

test('what a rule cannot say is named', () => {
  const time = [{ reason: 'time', detail: '@timestamp' }];
  const wider = ruleOf('User:a and @timestamp>2026-01-01');
  expect(wider.omitted).toEqual(time);
  expect(wider.text).toContain('without its conditions on @timestamp');
  expect(ruleOf('User:a or @timestamp>2026-01-01')).toEqual({ omitted: time });
  expect(huntToRule('', { kind: 'exists', field: 'a|b' })).toEqual({
    omitted: [{ reason: 'fieldName', detail: 'a|b' }],
  });
  expect(ruleOf('')).toEqual({ omitted: [{ reason: 'everything' }] });
});
