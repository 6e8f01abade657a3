import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';
import { RECORDS } from '../../../cli/test/office-records';
import { STORE, TOKEN } from '../../../cli/test/open-workspace';
import { SENSOR } from '../objects/sensor';
import { compareObjects, compareViews, pairOf } from './compare';
import { hunted, open, run } from './support';

async function bothStores(at, ...args) {
  const names = ['duckdb', 'opensearch'].map((name) => join(at.folder, name));
  const servers = [await open(names[0], '', args), await open(names[1], STORE, args)];
  const onEach = async (...command) => {
    for (const name of names) {
      expect(await run([...command, '--workspace', name])).toMatchObject({ status: 0 });
    }
  };
  return { ...pairOf(...servers), servers, onEach };
}

const QUERIES = [
  '*',
  'powershell -enc',
  'not event.category:process and source.ip:10.0.0.0/8',
  'destination.port >= 443 or process.command_line:/ -[a-z]{3} /',
  'nothing-like-this',
];

test('an office, its sensor and the sample incident look the same on both stores', async () => {
  const at = desk();
  const sensor = at.write('sensor.json', SENSOR.map((each) => JSON.stringify(each)).join('\n'));
  const turkish = launch(5, { Image: 'C:\\Users\\İbrahim\\iz.exe', User: 'CORP\\İbrahim' });
  const office = at.log('office.json', [...RECORDS, { ...turkish, time: '2030-01-01T00:00:00Z' }]);
  const both = await bothStores(at, office, sensor, '--sample', '--rules', at.rules);

  await compareViews(both, QUERIES, [
    'probe',
    'cmd.exe /c',
    'ibrahim',
    '10.9.0.0/24',
    'pay.example',
  ]);
  expect(await compareObjects(both, 6)).toBeGreaterThan(35);

  // A new rule runs over the stored events, and its alerts have their evidence.
  at.write('rules/more.yml', ruleText({ name: 'later', image: 'iz', level: 'critical' }));
  await both.onEach('import', '--rules', at.rules);
  const { items } = await both.get('alerts', { keyword: 'later' });
  expect((await both.get(`alerts/${items[0].id}`)).timeline.length).toBeGreaterThan(0);

  for (const server of both.servers) {
    const [source] = (await server.get('sources?keyword=office.json')).items;
    expect((await server.call('DELETE', `sources/${source.id}`)).status).toBeLessThan(300);
  }
  expect(await both.get('hunt/events', { q: 'probe.exe' })).toMatchObject({ total: 0 });
  await compareViews(both, ['*'], []);
});

test('long values, thousands of field names and the pages past 10,000 are kept and found', async () => {
  const at = desk();
  const script = `${'Write-Host ü; '.repeat(5000)}Invoke-Needle ${'語'.repeat(20_000)} the-end`;
  const many = Array.from({ length: 12_000 }, (_, n) =>
    JSON.stringify({ '@timestamp': new Date(1e12 + (n >> 2)), [`field ${n % 4000}`]: `v${n}` }),
  );
  const both = await bothStores(
    at,
    at.log('long.json', [launch(1, { CommandLine: script }), launch(2)]),
    at.write('many.json', many.join('\n')),
    ...at.ruleFlags,
  );

  for (const q of ['invoke-needle', 'CommandLine:*THE-END', 'process.command_line:/needle 語+ /']) {
    expect((await both.get('hunt/events', { q })).total, q).toBe(1);
  }
  expect((await both.get('hunt/events', { q: 'CommandLine:* and not needle' })).total).toBe(1);
  const [{ eventId }] = (await both.get('hunt/events', { q: 'needle' })).items;
  const { fields } = await both.get(`events/${eventId}`);
  expect(fields).toContainEqual({ name: 'CommandLine', value: script });
  const groups = await both.get('hunt/counts', { q: 'probe', by: 'process.command_line' });
  expect(groups.total).toBe(2);

  expect((await both.get('hunt/events', { q: '"field 3999":*' })).total).toBe(3);
  expect((await both.get('hunt/counts', { q: '*', by: 'field 7' })).total).toBe(4);
  const last = await both.get('hunt/events', { q: '*', offset: 11_990, limit: 50 });
  expect(last.items).toHaveLength(12);
  const [wanted, found] = await Promise.all(
    both.servers.map(async ({ url }) => {
      const headers = { 'x-session-token': TOKEN };
      return (await fetch(`${url}/ui/ext/v1/hunt/export?format=jsonl`, { headers })).text();
    }),
  );
  expect(found.split('\n')).toHaveLength(12_003);
  expect(found === wanted).toBe(true);
  expect((await hunted(both.servers[1], 'v11999')).total).toBe(1);
});

const CORPUS = process.env.PARAPET_CORPUS;

test.skipIf(!CORPUS)('public logs look the same on both stores', async () => {
  const paths = [
    'evtx/security.evtx',
    'evtx/sysmon.evtx',
    'suricata',
    'zeek/ntlm.log.gz',
    'zeek/dns.log.gz',
  ];
  const both = await bothStores(desk(), ...paths.map((path) => join(CORPUS, path)));
  await compareViews(both, QUERIES, ['svchost', 'administrator']);
  expect(await compareObjects(both, 3)).toBeGreaterThan(15);
});
