import { expect, test } from 'vitest';
import { office } from './office';
import { at, DC1, OTHER_SHA256, PC7, PC8, PROBE } from '../../../cli/test/office-records';

const api = office();
const [probe, shell, explorer] = [
  `${PC7}:4100:${at(9.99)}`,
  `${PC7}:4100:${at(20)}`,
  `${PC7}:900:${at(5)}`,
];
const ids = (items) => items.map((item) => (item.object ?? item).id);

async function profileOf(artifactUniqueId) {
  const body = { queryType: 'artifactUniqueId', artifactUniqueId };
  return (await api.post('/public/ssb/api/v3/artifact/analysisResults', body)).processes[0];
}

test('every object that an event or a search names opens under that id', async () => {
  const { items: events } = await api.get('search/events');
  const { items: hits } = await api.search({ limit: 1000 });
  const named = [...events.flatMap(({ objects }) => objects), ...hits];
  const refs = new Map(named.map(({ kind, id }) => [kind + id, { kind, id }]));
  expect(new Set(named.map(({ kind }) => kind)).size).toBe(7);
  for (const ref of refs.values()) {
    expect((await api.evidence(ref.kind, ref.id)).object).toMatchObject(ref);
  }
});

test('Sysmon 1 and Security 4688 are one process, and a pid used again is another', async () => {
  expect(await profileOf(probe)).toMatchObject({
    name: 'probe.exe',
    commandLine: expect.stringContaining('--get'),
    integrityLevel: 'high',
    eventTime: at(9.99),
    user: { id: 'corp\\ana' },
    file: { id: PROBE.sha1 },
    parent: { id: explorer },
  });
  expect(await api.evidence('process', probe)).toMatchObject({ eventCount: 7, lastSeen: at(21) });
  expect(await api.evidence('process', shell)).toMatchObject({ eventCount: 2, lastSeen: at(30) });
  const fromSysmonAlone = await api.evidence('process', `pc7:4100:${at(10)}`);
  expect(fromSysmonAlone.object.id).toBe(probe);
});

test('a parent whose start the logs lack opens, says so and lists its children', async () => {
  expect((await api.evidence('process', explorer)).caveat).toBe('startUnknown');
  expect(ids(await api.tied('process', explorer, 'children'))).toEqual([probe, shell]);
  const profile = await profileOf(explorer);
  expect(profile.commandLine).toBe('explorer.exe /factory');
  expect(profile).not.toHaveProperty('eventTime');
});

test('a file is one under all its hashes and paths', async () => {
  for (const sha1 of [PROBE.sha1.toUpperCase(), PROBE.md5, PROBE.sha256]) {
    expect(await api.post('/public/svp/v2/object/file/query', { sha1 })).toMatchObject({
      fileSHA1: PROBE.sha1,
      sha256: PROBE.sha256,
      prevalence: 2,
    });
  }
  const dropped = await api.evidence('file', `path:${PC7}|c:\\tools\\probe.exe`);
  expect(dropped).toMatchObject({ object: { id: PROBE.sha1 }, firstSeen: at(5) });
  expect(dropped.facts).toMatchObject([{ name: 'paths', total: 2 }]);
});

test('a file with no SHA-1 opens by the extension only', async () => {
  expect((await api.evidence('file', OTHER_SHA256)).object.id).toBe(`sha256:${OTHER_SHA256}`);
  const core = await api.call('POST', '/public/svp/v2/object/file/query', { sha1: OTHER_SHA256 });
  expect(core.status).toBe(404);
  const loot = await api.evidence('file', 'path:PC7|C:\\Temp\\LOOT.txt');
  expect(loot).toMatchObject({ caveat: 'hashUnknown', object: { name: 'loot.txt' } });
});

test('a domain account is one in all its spellings, and local accounts stay apart', async () => {
  const { items } = await api.search({ kind: 'user' });
  expect(ids(items).sort()).toEqual(['corp\\ana', `${PC7}\\admin`, `${PC8}\\admin`]);
  for (const spelling of ['CORP\\Ana', 'ana@corp.example', 'S-1-5-21-1-2-3-1104']) {
    expect(ids(await api.tied('user', spelling, 'hosts'))).toEqual([PC7, DC1]);
  }
});

test('a computer account is its host, whose activity includes it', async () => {
  const { items, total } = await api.post('objects/events?offset=11', { kind: 'host', id: 'PC7$' });
  expect(total).toBe(13);
  expect(items.map(({ time }) => time)).toEqual([at(2), at(0)]);
  const {
    items: [logon],
  } = await api.get('search/events?keyword=pc7$');
  expect(ids(logon.objects)).toEqual([DC1, PC7, '10.0.0.12']);
});

test('an address belongs to a host only for a time', async () => {
  expect(await api.tied('ip', '10.0.0.12', 'holders')).toMatchObject([
    { object: { id: PC8 }, firstSeen: at(7200) },
    { object: { id: PC7 }, firstSeen: at(4), lastSeen: at(21) },
  ]);
  expect(await api.tied('ip', '203.0.113.7', 'holders')).toEqual([]);
});

test('a domain shows its answers, and a subdomain as a subdomain', async () => {
  expect(ids(await api.tied('domain', 'CDN.pay.example.', 'answers'))).toEqual(['203.0.113.7']);
  expect(ids(await api.tied('ip', '2001:DB8::0007', 'names'))).toEqual(['prepay.test']);
  expect(await api.evidence('domain', 'pay.example')).toMatchObject({
    caveat: 'subdomainsOnly',
    ties: [
      { relation: 'subdomains', items: [{ object: { id: 'cdn.pay.example' } }] },
      { total: 1 },
    ],
  });
  const profile = await api.post('/public/svp/v2/object/ip/query', { ip: '203.0.113.7' });
  expect(profile).toMatchObject({ totalActivities: 2, firstSeen: at(11) / 1000 });
  expect(profile).not.toHaveProperty('wrsScore');
});

test('a summary names the alerts of an object and the objects beside it', async () => {
  const { object, alerts, related } = await api.post('objects/summary', {
    kind: 'process',
    id: probe,
  });
  expect(object).toMatchObject({ alertCount: 1, lastSeen: at(21) });
  expect(alerts).toMatchObject([{ name: 'Ran probe', score: 80, level: 'high', status: 'new' }]);
  expect(ids(related)).toEqual(expect.arrayContaining([PC7, explorer, '203.0.113.7', PROBE.sha1]));
});

test("an alert's graph says who did what, and cites its events", async () => {
  const {
    items: [{ id }],
  } = await api.get('alerts');
  const { graph, timeline } = await api.get(`alerts/${id}`);
  const told = graph.edges.map(
    (e) => `${graph.nodes[e.source].name} ${e.label} ${graph.nodes[e.target].name}`,
  );
  expect(told.sort()).toEqual([
    'CORP\\ana ran probe.exe',
    'explorer.exe started probe.exe',
    'http://Drop.example/a.bin is on drop.example',
    `${PC7} ran explorer.exe`,
    'probe.exe named http://Drop.example/a.bin',
    'probe.exe ran from probe.exe',
  ]);
  for (const edge of graph.edges)
    expect(timeline.map((line) => line.eventId)).toContain(edge.eventId);
});

test('the host list gives what the logs show and nothing else', async () => {
  const { items } = await api.get('endpoints?sort=alertCount&order=desc');
  expect(ids(items)).toEqual([PC7, DC1, PC8]);
  expect(items[0]).toEqual({
    ...{ id: PC7, name: PC7, address: '10.0.0.12', alertCount: 1, eventCount: 12 },
    ...{ firstSeen: at(0), lastSeen: at(30) },
    user: { kind: 'user', id: 'corp\\ana', name: 'CORP\\ana' },
  });
});

test.each([
  ['host', 'pc7.other.example'],
  ['user', 'admin'],
  ['process', `${PC7}:4100:${at(-60)}`],
  ['file', 'f'.repeat(40)],
  ['ip', '10.0.0.1'],
  ['ip', "'; drop"],
  ['domain', '.'],
  ['url', '/'],
  ['email', 'any'],
])('no %s is %s', async (kind, id) => {
  expect((await api.call('POST', 'objects/summary', { kind, id })).status).toBe(404);
});
