import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../test/log-desk';
import { jsonLines } from '../../test/log-files';
import { parapet } from '../../test/parapet';

const linesOf = (stdout) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('it prints each match with its author, in the order of the files, with any workers', () => {
  const at = desk();
  const many = Array.from({ length: 5000 }, (_, index) => launch(index));
  const evtx = at.log('logs/a.evtx', [launch(0), launch(1, { Image: 'C:\\notepad.exe' })]);
  at.log('logs/b.json', many);
  at.write('rules/tag.yml', ruleText({ name: 'tag', image: 'notepad', level: 'informational' }));
  const detect = (...args) =>
    parapet('detect', join(at.folder, 'logs'), ...at.ruleFlags, '--format', 'jsonl', ...args);

  const { status, stdout, stderr } = detect('--workers', '1');
  expect(status).toBe(0);
  expect(stderr).toContain('5,002 matches: 5,001 high, 1 informational.');
  const [first, second, ...rest] = linesOf(stdout);
  expect(first).toMatchObject({
    time: expect.stringMatching(/^2019-03-04T08:00:00(\.0+)?Z$/),
    ruleId: 'rule-probe',
    title: 'Ran probe',
    level: 'high',
    author: 'Parapet tests',
    host: 'pc7.corp.example',
    file: evtx,
    event: { EventID: '1', CommandLine: 'probe.exe --all' },
  });
  expect(second.ruleId).toBe('rule-tag');
  expect(rest.map(({ record }) => Number(record))).toEqual(many.map(({ recordId }) => recordId));
  expect(linesOf(detect('--workers', '3', '--min-level', 'High').stdout)).toEqual([first, ...rest]);
});

test("a log's text is inert in the terminal and in a spreadsheet, and whole in JSON", () => {
  const at = desk();
  const CommandLine = '=SUM(1) "a",\n\u001b[2J\u009b31m\u202e';
  const log = at.log('a.json', [launch(0, { computer: '=cmd|\n\u001b[2J', CommandLine })]);
  const [table, csv, jsonl] = ['table', 'csv', 'jsonl'].map(
    (format) => parapet('detect', log, ...at.ruleFlags, '--format', format).stdout,
  );
  expect([...(table + csv + jsonl)].filter((each) => '\u001b\u009b\u202e'.includes(each))).toEqual(
    [],
  );
  expect(table.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^TIME/),
    expect.stringContaining('Ran probe (Parapet tests)'),
  ]);
  const [row, ...others] = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  expect([row.host, others]).toEqual(["'=cmd|\\x0a\\x1b[2J", []]);
  expect(JSON.parse(row.event).CommandLine).toBe(CommandLine);
  expect(linesOf(jsonl)[0].event.CommandLine).toBe(CommandLine);
});

test('finding nothing says what was searched, and the exit code what was left out', () => {
  const at = desk();
  const logon = {
    ...launch(0),
    eventId: 4624,
    provider: 'Microsoft-Windows-Security-Auditing',
    channel: 'Security',
  };
  expect(parapet('detect', at.log('a.json', [logon]), ...at.ruleFlags)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(
      'Read 1 log: 1 event, 0 records rejected.\n1 rule loaded; 1 cannot fire on these logs.\n0 matches.',
    ),
  });
  expect(parapet('detect', at.write('b.txt', 'Notes')).stderr).toContain('nothing was searched');
  const damaged = at.write('c.json', `${jsonLines([launch(0)])}{"Event":\n`);
  expect(parapet('detect', damaged, ...at.ruleFlags)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Ran probe'),
  });
  expect(parapet('detect', damaged, '--no-starter-rules').status).toBe(2);
  expect(parapet('detect', damaged, '--workers', '0').status).toBe(2);
});
