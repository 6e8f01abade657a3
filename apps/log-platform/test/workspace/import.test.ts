import { readFileSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { toNxlog, toWinlogbeat, toXml } from '@parapet/logs/write/text';
import { expect, test } from 'vitest';
import { parapet } from '../../../cli/test/parapet';
import { openWorkspace } from '../../src/workspace/workspace';
import { desk, launch, ruleText, START } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';

const counts = ({ files }) =>
  files.map(({ path, events, duplicates }) => [basename(path), events, duplicates]);

test('the same events add nothing, under any name or format, and each place is kept', async () => {
  const at = desk();
  const records = [launch(0), launch(1), launch(2, { Image: 'C:\\notepad.exe' })];
  const first = at.log('logs/a.evtx', records);
  at.write('logs/readme.txt', 'Collected on Monday.');
  const summary = at.import(join(at.folder, 'logs'), ...at.ruleFlags);
  expect(summary).toMatchObject({ status: 0, events: 3, duplicates: 0, rejected: 0, alerts: 1 });
  expect(summary.files[1]).toMatchObject({ format: null, status: 'skipped' });
  expect(statSync(at.workspace).mode & 0o777).toBe(0o700);

  at.write('logs/b.gz', gzipSync(readFileSync(first)));
  at.write('logs/c.xml', `<Events>${records.map(toXml).join('')}</Events>`);
  at.write('logs/d.json', [...records, launch(3)].map(toWinlogbeat).join('\n'));
  const again = at.import(join(at.folder, 'logs'));
  expect(again).toMatchObject({ status: 0, events: 1, duplicates: 12, alerts: 1 });
  expect(counts(again)).toEqual([
    ['a.evtx', 0, 3],
    ['b.gz', 0, 3],
    ['c.xml', 0, 3],
    ['d.json', 1, 3],
    ['readme.txt', 0, 0],
  ]);

  utimesSync(first, 1, 1);
  const server = await at.open(first);
  const [alert] = (await server.get('alerts')).items;
  const { timeline } = await server.get(`alerts/${alert.id}`);
  const { origins } = await server.get(`events/${timeline[0].eventId}`);
  const names = origins.map(({ path }) => basename(path));
  expect(names.sort()).toEqual(['a.evtx', 'b.gz', 'c.xml', 'd.json']);
  expect(await server.get('coverage')).toEqual({
    events: 4,
    sources: 4,
    incompleteSources: 0,
    firstEvent: START,
    lastEvent: START + 180_000,
  });
  const { items } = await server.get('sources?keyword=a.evtx');
  expect(items).toMatchObject([{ events: 3, duplicates: 0, hosts: ['pc7.corp.example'] }]);
});

test('a damaged file, gaps, a clearing, a missing zone and a bad rule are all reported', () => {
  const at = desk();
  const cleared = {
    ...launch(9, { recordId: 1 }),
    eventId: 1102,
    provider: 'Microsoft-Windows-Eventlog',
    channel: 'Security',
    data: {},
  };
  const numbered = [1, 2, 6, 8].map((recordId) => launch(recordId, { recordId }));
  const damaged = at.write('a.json', `${jsonLines([...numbered, cleared])}{"Event": {"Syst\n`);
  const zoneless = at.write('b.json', toNxlog(launch(20)).replace('+00:00', ''));
  at.write('rules/typo.yml', ruleText({ name: 'typo' }).replace('endswith', 'endwith'));

  const summary = at.import(damaged, zoneless, ...at.ruleFlags);
  expect(summary).toMatchObject({ status: 1, events: 6, rejected: 1, alerts: 1 });
  expect(summary.files[0]).toMatchObject({
    status: 'partial',
    problem: expect.stringMatching(/line 6/i),
  });
  expect(summary.files[0].notes).toEqual([
    expect.stringMatching(/^Security of pc7.corp.example was cleared at 2019-03-04T08:09:00/),
    'Microsoft-Windows-Sysmon/Operational of pc7.corp.example skips 4 record numbers: 3 to 5, 7.',
  ]);
  expect(summary.files[1].notes).toEqual(['Times with no zone were read as UTC: 1.']);
  expect(summary.rules.refused).toMatchObject([{ reason: expect.stringContaining('endwith') }]);
});

test('records with no id are told apart by their text and their count', () => {
  const at = desk();
  const line = jsonLines([launch(0)]).replace(/"EventRecordID":\d+,/, '');
  expect(at.import(at.write('a.json', line.repeat(2)), ...at.ruleFlags).events).toBe(2);
  expect(at.import(at.write('b.json', line.repeat(3)))).toMatchObject({ events: 1, duplicates: 2 });
});

test('whatever a log or a path holds stays text', async () => {
  const at = desk();
  const CommandLine = `<b>=SUM(1)</b> '; drop table events; -- \u001b[2J \u0000 $id 😀`;
  const text = jsonLines([launch(0, { CommandLine, constructor: 'c', Half: 'HALF' })]);
  const log = at.write("it's [a]\u001b[31m/x=1.json", `${text.replace('HALF', '\\ud83d')}{\n`);
  const { stdout } = parapet('import', log, ...at.ruleFlags, '--workspace', at.workspace);
  expect(stdout).toContain("it's [a]\\x1b[31m/x=1.json");
  expect(stdout).not.toContain('\u001b');

  const server = await at.open();
  const [alert] = (await server.get('alerts')).items;
  const { timeline } = await server.get(`alerts/${alert.id}`);
  const { fields } = await server.get(`events/${timeline[0].eventId}`);
  expect(fields).toEqual(
    expect.arrayContaining([
      { name: 'CommandLine', value: CommandLine },
      { name: 'constructor', value: 'c' },
      { name: 'Half', value: '\uFFFD' },
    ]),
  );
  expect((await server.get(`alerts?keyword=${encodeURIComponent("' or 1=1 --")}`)).total).toBe(0);
});

test('it exits with 2, and makes nothing, when it cannot run', async () => {
  const at = desk();
  const log = at.log('a.json', [launch(0)]);
  expect(at.import(join(at.folder, 'typo'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/There is no file or folder ".*typo"/),
  });
  expect(statSync(at.workspace, { throwIfNoEntry: false })).toBeUndefined();
  expect(parapet('import', log, '--workspace', at.folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds other files and is not a workspace'),
  });
  expect(parapet('link', '--workspace', at.workspace).status).toBe(2);

  const { db } = await openWorkspace(at.workspace);
  await db.run('INSERT INTO work.format VALUES (99)');
  await db.close();
  expect(at.import(log)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A newer Parapet wrote this workspace'),
  });
});

test('commands go through the process that has the workspace open', async () => {
  const at = desk();
  const server = await at.open(...at.ruleFlags);
  expect(at.import(at.log('a.evtx', [launch(0)]))).toMatchObject({ status: 0, events: 1 });
  expect((await server.get('alerts')).total).toBe(1);

  const link = parapet('link', '--workspace', at.workspace).stdout.trim();
  expect(new URL(link).origin).toBe(server.url);
  expect(link).not.toBe(server.link);
  const second = parapet('open', at.log('b.evtx', [launch(1)]), '--workspace', at.workspace);
  expect(second.stdout).toContain(`running at ${server.url}/`);
  expect((await server.get('coverage')).events).toBe(2);
});

test('a dropped file is imported once, under its name, which is only a label', async () => {
  const at = desk();
  const server = await at.open(...at.ruleFlags);
  const bytes = readFileSync(at.log('a.evtx', [launch(0), launch(1)]));
  for (let sent = 0; sent < 2; sent++) {
    expect((await server.call('POST', 'sources?name=../../x.evtx', bytes)).status).toBe(204);
  }
  await expect
    .poll(async () => (await server.get('coverage')).importing, { timeout: 30_000 })
    .toBeUndefined();
  expect((await server.get('sources')).items).toMatchObject([
    { path: '../../x.evtx', status: 'read', events: 2, sha256: expect.stringMatching(/^\w{64}$/) },
  ]);
  expect((await server.get('alerts')).items).toMatchObject([{ matchCount: 2 }]);
});

test('of two copies of an event the fuller is kept, with its matches, in either order', () => {
  const logsIn = (at) => [
    at.log('trimmed.json', [launch(0, { Image: '' })]),
    at.log('whole.json', [launch(0)]),
  ];
  const first = desk();
  const [trimmed, whole] = logsIn(first);
  expect(first.import(trimmed, ...first.ruleFlags)).toMatchObject({ events: 1, alerts: 0 });
  expect(first.import(whole)).toMatchObject({ events: 0, duplicates: 1, alerts: 1 });
  const again = first.log('again.json', [launch(0, { Image: '' })]);
  expect(first.import(again)).toMatchObject({ events: 0, duplicates: 1, alerts: 1 });

  const both = desk();
  expect(both.import(...logsIn(both), ...both.ruleFlags)).toMatchObject({ events: 1, alerts: 1 });
});

test('importing a file again in its true time zone moves its events', async () => {
  const at = desk();
  const file = at.write('nx.json', toNxlog(launch(0)).replace('+00:00', ''));
  at.import(file, ...at.ruleFlags);
  expect(at.import(file, '--timezone', 'Asia/Tokyo')).toMatchObject({ alerts: 1 });
  const server = await at.open();
  expect(await server.get('coverage')).toMatchObject({
    events: 1,
    firstEvent: START - 9 * 3_600_000,
  });
  expect((await server.get('sources')).items).toMatchObject([{ events: 1, duplicates: 0 }]);
});
