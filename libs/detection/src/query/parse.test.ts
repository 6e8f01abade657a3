import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FieldNames } from './field-names';
import { parseQuery } from './parse';
import { QueryError } from './query-error';
import { answersTo, searchable } from './searchable';
import { narrowed, negated, termText } from './write';

const FIELDS = {
  'host.name': 'pc7.corp.example',
  'user.name': "O'Brien",
  'process.name': 'PowerShell.exe',
  'process.command_line': 'powershell -Enc SQBFAFgA== "say hi" [Convert]::FromBase64String',
  'file.path': 'C:\\Program Files (x86)\\Tool\\',
  'source.ip': '::ffff:198.51.100.7',
  'destination.ip': '2001:db8::7',
  'destination.port': '443',
  'dns.resolved_ip': ['203.0.113.5', '203.0.113.48'],
  'url.full': 'http://pay.example/a?id=5',
  'Share Name': '\\\\srv\\C$',
  ProcessID: '0x1f4',
};
const NAMES = new FieldNames([...Object.keys(FIELDS), 'ProcessId', 'user.domain']);
const EVENT = searchable(FIELDS, '2019-03-04T08:00:00.5Z', Date.parse('2019-03-04T08:00:00.5Z'));
const finds = (query, event = EVENT) => answersTo(parseQuery(query, NAMES), event);
const lines = (text) => text.raw[0].trim().split(/\n\s*/);

test.each(lines`
  *
  powershell -enc
  process.name:powershell.exe and process.command_line:*-enc* and not user.name:(svc-a or svc-b)
  PROCESS.NAME : POWERSHELL.EXE AND NOT user.domain:*
  nothing or powershell and pc7
  process.name=powershell.exe && user.name != ana
  -user.name:ana !user.domain:corp
  user.name:O'Brien
  user.name:'O''Brien'
  file.path:"C:\Program Files (x86)\Tool\"
  file.path:“C:\Program Files (x86)\Tool\” and pc7
  file.path:"c:\program files*"
  file.path:"C:\\Program Files (x86)\\Tool\\"
  C:\Program
  "Share Name":\\srv\C$
  process.command_line:"*\"say hi\" [*"
  '"say hi"'
  SQBFAFgA==
  Convert]::FromBase64String
  process.command_line:/-e(nc)? \w{8}/
  /^pc\d\./
  destination.port>=443 destination.port:<444 destination.port < 0x1bc
  processid>499
  source.ip:198.51.100.0/24
  destination.ip:2001:DB8:0:0::7 and 2001:db8::7 and destination.ip:"2001:db8::/32"
  dns.resolved_ip:203.0.113.48 dns.resolved_ip:(203.0.113.5 and not 203.0.113.4)
  203.0.113.0/28
  203.0.113[.]48 hxxp://pay[.]example/a pay(.)example
  http://pay.example/a?id=5
  @timestamp>2019-03-04 and @timestamp<="2019-03-04 09:00:00.5+01:00" and @timestamp:2019-03*
`)('%s finds the event', (query) => expect(finds(query)).toBe(true));

test.each(lines`
  powershell -nop
  process.name:powershell
  (nothing or powershell) and pc8
  user.domain:*
  not *
  file.path:'c:\program files*'
  dns.resolved_ip:203.0.113.4
  source.ip:198.51.101.0/24
  user.name>0
  pc7*powershell
  2019-03-04
`)('%s does not', (query) => expect(finds(query)).toBe(false));

test('a query pasted with odd spaces and line breaks is the same query', () => {
  expect(finds('\u200bprocess.name:powershell.exe\u00a0and\r\n\tpc7\u200b ')).toBe(true);
});

test.each([
  ['proces.name:a', 'unknownField', 0, 'process.name'],
  ['a and host:pc7', 'unknownField', 6, 'host.name'],
  ['command_line:a', 'unknownField', 0, 'process.command_line'],
  ['EventCode=4624', 'unknownField', 0, undefined],
  ['a "b c', 'openQuote', 2, undefined],
  ['"a"b"', 'afterQuote', 2, undefined],
  ['a (b or c', 'openBracket', 2, undefined],
  ['a) b', 'strayBracket', 1, undefined],
  ['a and', 'noTerm', 2, undefined],
  ['or a', 'noLeftTerm', 0, undefined],
  ['user.name: and a', 'noValue', 0, undefined],
  ['user.name:(a or host.name:b)', 'fieldInValues', 16, undefined],
  ['destination.port:[1 TO 5]', 'range', 17, undefined],
  ['destination.port>http', 'notNumber', 17, undefined],
  ['@timestamp>2019-02-30', 'notTime', 11, undefined],
  ['source.ip:10.0.0.0/33', 'notNetwork', 10, undefined],
  ['user.name:/(?=a)/', 'badRegex', 10, expect.stringContaining('look-around')],
  [`${'('.repeat(33)}a`, 'tooDeep', 32, undefined],
  ['a'.repeat(8001), 'tooLong', 8000, undefined],
])('faulty query %# is refused at its fault', (query, problem, start, detail) => {
  expect(() => finds(query)).toThrow(
    expect.objectContaining({ problem, detail, span: expect.objectContaining({ start }) }),
  );
});

const PIECES = [...'a\\"\'*():/[]. \n%_<=!“ü', 'or', 'not', '::', '10.0.0.0/8', 'hxxp', '[.]'];
const awkward = fc.string({ unit: fc.constantFrom(...PIECES) });

test('any text is a query, or an error with a place', () => {
  const property = fc.property(awkward, (query) => {
    try {
      finds(query);
    } catch (error) {
      expect(error).toBeInstanceOf(QueryError);
      expect(query.startsWith(error.span.text, error.span.start)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('including a value finds exactly that value, in a field of any name', () => {
  const property = fc.property(awkward, awkward, awkward, (name, value, other) => {
    const term = termText(name, value);
    const holds = (query, held) =>
      answersTo(parseQuery(query, new FieldNames([name])), { [name]: held });
    expect(holds(term, value)).toBe(true);
    expect(holds(term, other)).toBe(other === value);
    expect(holds(negated(term), value)).toBe(false);
    expect(holds(negated(termText(name, null)), value)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('narrowing keeps the meaning of what was there', () => {
  expect(narrowed(' * ', 'a:1')).toBe('a:1');
  expect(narrowed('b (c or d)', 'a:1')).toBe('b (c or d) and a:1');
  expect(narrowed('b or c', 'a:1', 'not e:2')).toBe('(b or c) and a:1 and not e:2');
});
