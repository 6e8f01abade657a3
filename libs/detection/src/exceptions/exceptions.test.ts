import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eventOf, ruleOf, SYSMON } from '../../test/rules';
import { parseRules } from '../sigma/parse';
import { readConditions, writeConditions } from './conditions';
import { draftConditions } from './draft';
import { parseFilters } from './parse-filters';
import { Screen } from './screen';
import { writeFilter } from './write-filter';

const logSource = { product: 'windows', category: 'process_creation' };
const RULE = { id: 'ab12', name: 'packing', logSource };
const sysmon = (fields) => eventOf({ Channel: SYSMON, EventID: '1', ...fields });
const audited = (fields) => eventOf({ Channel: 'Security', EventID: '4688', ...fields });

const filterText = (body, { rules = '[ab12]', more = 'logsource: {product: windows}' } = {}) =>
  `title: Known\n${more}\nfilter: {rules: ${rules}, ${body}}`;
const hides = (text, event, time = 0) =>
  new Screen(parseFilters(text)).hiding(RULE, event, time).length > 0;
const textOf = (conditions) =>
  writeFilter({ id: 'x', title: 'x', logSource, rules: [], written: writeConditions(conditions) });

const ADMINS = "selection: {User|startswith: 'adm_'}";

describe('a Sigma filter', () => {
  test.each(['selection', 'not selection', '1 of sel*', 'not all of them'])(
    'with the condition "%s" hides what its selection describes, and nothing else',
    (condition) => {
      const text = filterText(`${ADMINS}, condition: ${condition}`);
      for (const each of [text, writeFilter(parseFilters(text)[0])]) {
        expect(hides(each, sysmon({ User: 'ADM_ana' }))).toBe(true);
        expect(hides(each, sysmon({ User: 'ana' }))).toBe(false);
        expect(hides(each, sysmon({}))).toBe(false);
      }
      expect(writeFilter(parseFilters(text)[0])).toMatch(/condition: 'not /);
    },
  );

  test.each([
    ['[AB12]', 'product: windows', true],
    ['packing', 'product: windows', true],
    ['any', 'category: process_creation', true],
    ['[other]', 'product: windows', false],
    ['[ab12]', 'product: linux', false],
    ['any', 'product: windows, service: sysmon', false],
  ])('for the rules %s and {%s} applies: %s', (rules, source, expected) => {
    const more = `logsource: {${source}}`;
    const text = filterText(`${ADMINS}, condition: not selection`, { rules, more });
    expect(hides(text, sysmon({ User: 'adm_ana' }))).toBe(expected);
  });

  test.each([
    'selection: {OriginalFileName: null}, condition: not selection',
    'selection: {OriginalFileName|neq: rar.exe}, condition: not selection',
    'a: {Image|endswith: rar.exe}, b: {Company: Other}, condition: not (a and not b)',
    'selection: {Imgae|neq: rar.exe}, condition: not selection',
  ])('hides nothing on a field that the log does not supply: %s', (body) => {
    expect(hides(filterText(body), audited({ NewProcessName: 'C:\\rar.exe' }))).toBe(false);
  });

  test('covers the events before its expiry', () => {
    const more = 'logsource: {product: windows}\nexpires: 2031-01-31';
    const text = filterText(`${ADMINS}, condition: not selection`, { more });
    const [event, end] = [sysmon({ User: 'adm_ana' }), Date.parse('2031-01-31')];
    expect([hides(text, event, end - 1), hides(text, event, end)]).toEqual([true, false]);
  });

  test.each([
    [filterText(ADMINS), 'needs one condition'],
    [filterText(`${ADMINS}, condition: selection`, { rules: 'null' }), 'names no rules'],
    [filterText(`${ADMINS}, condition: selection`, { more: '' }), 'no logsource'],
    [filterText(`${ADMINS}, condition: selection`, { more: 'expires: soon' }), 'is not a time'],
    [filterText(`${ADMINS}, condition: selection`, { more: 'taxonomy: own' }), 'taxonomy'],
    [filterText('selection: {User|startwith: a}, condition: selection'), 'unknown modifier'],
  ])('is refused by name and cause, case %#', (text, cause) => {
    const { filters, refused } = parseRules(text, 'known.yml');
    expect(filters).toEqual([]);
    expect(refused[0].reason).toContain('"Known"');
    expect(refused[0].reason).toContain(cause);
  });
});

describe('conditions', () => {
  const unit = fc.constantFrom(...'\\\\**??a \'"#:-%\n\r\t\0\u0085\u2028é', '---', 'null');
  const value = fc.string({ unit, minLength: 1 });
  const condition = fc.record(
    {
      field: fc.constantFrom('Image', 'a: b', '<<', 'null'),
      operator: fc.constantFrom('is', 'startsWith', 'endsWith', 'contains'),
      negated: fc.constant(true),
      values: fc.array(value, { minLength: 1, maxLength: 3 }),
    },
    { requiredKeys: ['field', 'operator', 'values'] },
  );

  test('read back from their YAML as they were written', () => {
    fc.assert(
      fc.property(fc.array(condition, { minLength: 1, maxLength: 4 }), (conditions) => {
        const [read] = parseFilters(textOf(conditions));
        expect(readConditions(read.written)).toEqual(conditions);
        expect(writeFilter(read)).toBe(textOf(conditions));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('take wildcards and backslashes literally', () => {
    fc.assert(
      fc.property(value, (Image) => {
        const text = textOf([{ field: 'Image', operator: 'is', values: [Image] }]);
        expect(hides(text, sysmon({ Image }))).toBe(true);
        const other = Image.replace(/[*?\\]/, 'z');
        expect(hides(text, sysmon({ Image: other }))).toBe(other === Image);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('with "matches" take a star after a backslash as a wildcard', () => {
    const conditions = [{ field: 'Image', operator: 'matches', values: ['C:\\Users\\*\\a?.exe'] }];
    expect(hides(textOf(conditions), sysmon({ Image: 'c:\\users\\ana\\a1.exe' }))).toBe(true);
    expect(readConditions(parseFilters(textOf(conditions))[0].written)).toEqual(conditions);
  });

  test.each(['selection: {User|re: a}', 'selection: [a]', 'selection: {User: null}'])(
    'cannot stand for %s',
    (body) => {
      const [filter] = parseFilters(filterText(`${body}, condition: not selection`));
      expect(readConditions(filter.written)).toBeUndefined();
    },
  );
});

describe('a draft', () => {
  const rule = ruleOf(
    "s: {CommandLine|contains: ' a ', ProcessId|exists: true}, condition: s",
    'product: windows, category: process_creation',
  );
  const launch = (fields = {}) =>
    sysmon({
      ...{ Computer: 'pc7', Image: 'C:\\rar.exe', CommandLine: 'rar a *.txt', User: 'CORP\\ana' },
      ...{ ProcessId: '41', ProcessGuid: '{0b7c1d52-3e68-4f0a-8d19-5a4e9c27b6f3}' },
      ...{ UtcTime: '2019-03-04 08:00:00.000', LogonId: '0x3e7', Company: 'Packers' },
      ...fields,
    });
  const valuesOf = (events) =>
    Object.fromEntries(draftConditions(rule, events).conditions.map((c) => [c.field, c.values]));

  test('is narrow, and offers no process id, GUID or time', () => {
    expect(valuesOf([launch()])).toEqual({
      Image: ['C:\\rar.exe'],
      CommandLine: ['rar a *.txt'],
      User: ['CORP\\ana'],
      Computer: ['pc7'],
    });
    const names = draftConditions(rule, [launch()]).fields.map(({ name }) => name);
    expect(names).toContain('Company');
    expect(names.join()).not.toMatch(/ProcessId|Guid|Time|Logon/);
  });

  test.each([
    ['s: {EventID: [5001, 5010]}', ['Computer', 'EventID']],
    ["s: ['turned off'], t: {EventID: 5001}", ['Computer', 'Text']],
  ])('for {%s} has more than the host', (selections, expected) => {
    const event = eventOf({ Computer: 'pc7', EventID: '5001', Text: 'It was turned off.' });
    const { conditions } = draftConditions(ruleOf(`${selections}, condition: all of them`), [
      event,
    ]);
    expect(conditions.map(({ field }) => field)).toEqual(expected);
  });

  test('made from Security 4688 covers the same launch in Sysmon', () => {
    const event = audited({
      ...{ Computer: 'pc7', NewProcessName: 'C:\\rar.exe', CommandLine: 'rar a *.txt' },
      ...{ NewProcessId: '0x29', SubjectUserName: 'ana', SubjectDomainName: 'CORP' },
    });
    const text = textOf(draftConditions(rule, [event]).conditions);
    expect([hides(text, event), hides(text, launch())]).toEqual([true, true]);
  });

  test("outlasts the GUID and the time in tomorrow's command line", () => {
    const run = (guid, day) => launch({ CommandLine: `rar a C:\\${guid}\\${day}.rar` });
    const first = run('0b7c1d52-3e68-4f0a-8d19-5a4e9c27b6f3', '2019-03-04');
    const text = textOf(draftConditions(rule, [first]).conditions);
    expect(hides(text, run('5d1e0c6a-84b7-4c39-9f52-7a0b3e6d21c8', '2019-03-05'))).toBe(true);
    expect(hides(text, run('secrets', '2019-03-05'))).toBe(false);
  });

  test('lists a few values, drops a field of many, but never one that the rule fired on', () => {
    const events = [1, 2, 3, 4, 5, 6].map((n) =>
      launch({ CommandLine: `rar a ${n}`, User: `user${n}`, Computer: `pc${n % 2}` }),
    );
    expect(valuesOf(events)).toEqual({
      Image: ['C:\\rar.exe'],
      CommandLine: ['rar a 1'],
      Computer: ['pc1', 'pc0'],
    });
  });
});
