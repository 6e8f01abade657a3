import { expect, test } from 'vitest';
import { LAST_DAY, usePlatform } from '../support/platform';

const platform = usePlatform();

test('search puts the exact match first, counts by kind and pages', async () => {
  const world = await platform.world();
  const search = (query) => world.ok('search', { query: { keyword: ' FIN-LT-0412 ', ...query } });
  const all = await search({});
  expect(all.items[0]).toMatchObject({ kind: 'host', name: 'fin-lt-0412', verdict: 'high' });
  expect(await search({ kind: 'process' })).toMatchObject({ total: 3, counts: all.counts });
  expect((await search({ offset: 1, limit: 2 })).items).toEqual(all.items.slice(1, 3));
});

test('search honours the period, and refuses one that runs backwards', async () => {
  const world = await platform.world();
  const total = async (query) =>
    (await world.ok('search', { query: { keyword: 'Overdue invoice', ...query } })).total;
  expect(await total(LAST_DAY)).toBe(1);
  expect(await total({ to: LAST_DAY.from })).toBe(0);
  expect((await world.call('search', { query: { from: 2, to: 1 } })).status).toBe(400);
});

test.each([
  ['münchen', 'xn--mnchen-3ya.example'],
  ['2001:DB8:0:0::7', '2001:db8::7'],
  ['sekurlsa::', 'diag64.exe'],
])('search for %s finds %s', async (keyword, name) => {
  const { items } = await (await platform.world()).ok('search', { query: { keyword } });
  expect(items).toMatchObject([{ name }]);
});

test.each([
  [
    ['email', 'Overdue invoice'],
    'invoice-8841.docm',
    'fin-lt-0412',
    'powershell.exe',
    'cdn-sync.example',
    '203.0.113.48',
    'fin-lt-0412',
    'diag64.exe',
    'svc-backup',
    'srv-dc01',
  ],
  [
    ['ip', '198.51.100.23'],
    'd.varga',
    'checkout-deployer',
    'shop-production',
    'checkout-api',
    'bash',
    'kworkerd',
    'Saltmarsh',
  ],
  [
    ['user', 'r.novak'],
    'Files uploaded by r.novak',
    'payroll-q4.xlsx',
    'https://dropvault.example/u/rnovak/upload',
  ],
])('the incident that starts at %j can be followed to its end', async ([kind, start], ...trail) => {
  const world = await platform.world();
  let object = await world.named(kind, start);
  for (const name of trail) {
    const { related } = await world.ok('getObjectSummary', {
      body: { kind: object.kind, id: object.id },
    });
    object = related.find((other) => other.name === name);
    expect(object, name).toBeDefined();
  }
});

test('a lookup answers 5,000 indicators in order, and refuses more', async () => {
  const world = await platform.world();
  const { fileMD5 } = await world.ok('getFile', {
    body: { sha1: (await world.named('file', 'invoice-8841.docm')).id },
  });
  const known = [
    { type: 'md5', value: fileMD5.toUpperCase() },
    { type: 'email', value: 'M.Okafor@corp.example' },
    { type: 'email', value: 'billing@pay.example' },
    { type: 'url', value: 'https://CDN-SYNC.example/update/stage2.ps1' },
  ];
  const indicators = [
    ...known,
    ...Array.from({ length: 4996 }, (_, n) => ({ type: 'domain', value: `unseen-${n}.example` })),
  ];
  const { items } = await world.ok('lookUpIndicators', { body: { indicators } });
  expect(items.map(({ indicator }) => indicator)).toEqual(indicators);
  expect(items.flatMap(({ object }) => object?.name ?? [])).toEqual([
    'invoice-8841.docm',
    'm.okafor',
    'Overdue invoice',
    'https://cdn-sync.example/update/stage2.ps1',
  ]);
  world.expectsProblems = true;
  expect(
    (await world.call('lookUpIndicators', { body: { indicators: [...indicators, known[0]] } }))
      .status,
  ).toBe(400);
});

test("a scenario's own objects and alerts are found, and nothing is made up for them", async () => {
  const world = await platform.world({
    size: 'empty',
    objects: [
      {
        kind: 'host',
        id: 'h1',
        hostname: 'mine',
        verdict: 'high',
        related: [{ kind: 'ip', id: '192.0.2.1' }],
      },
      { kind: 'ip', objectName: '192.0.2.1' },
      {
        kind: 'alert',
        ...(await (await platform.world()).ok('getAlert', { path: { id: 'WB-9001' } })),
      },
    ],
  });
  expect(await world.objects('host', 1)).toEqual([{ kind: 'host', id: 'h1', name: 'mine' }]);
  expect(await world.ok('getHost', { path: { id: 'h1' } })).toEqual({ id: 'h1', hostname: 'mine' });
  expect((await world.ok('search', { query: { keyword: 'min' } })).items).toMatchObject([
    { verdict: 'high' },
  ]);
  expect(
    (await world.ok('getObjectSummary', { body: { kind: 'ip', id: '192.0.2.1' } })).related,
  ).toMatchObject([{ id: 'h1' }]);

  const original = await (await platform.world()).ok('getAlert', { path: { id: 'WB-9001' } });
  const { timeline, notes, techniques, graph, firstSeen } = original;
  expect(await world.ok('getAlert', { path: { id: 'WB-9001' } })).toMatchObject({
    timeline,
    notes,
    techniques,
    firstSeen,
    graph: { edges: graph.edges },
  });
});

test('a misspelt field of an own object, and a wrong list query, are refused by name', async () => {
  await expect(
    platform.world({ objects: [{ kind: 'host', id: 'h1', hostname: 'a', tgas: [] }] }),
  ).rejects.toThrow(/tgas/);
  const world = await platform.world();
  const list = (query) => world.control('get', '/objects').query(query).expect(400);
  expect((await list({ limit: 1001 })).body.error.message).toContain('limit');
  expect((await list({ kind: 'hots' })).body.error.message).toContain('kind');
});

test('the same seed and time give the same bytes, and another seed keeps the incidents', async () => {
  const worlds = [
    await platform.world('default', { seed: 7 }),
    await platform.world('default', { seed: 7 }),
    await platform.world('default', { seed: 8 }),
  ];
  const [first, same, other] = await Promise.all(
    worlds.map(async (world) => (await world.call('search', { query: { limit: 1000 } })).text),
  );
  expect(same).toBe(first);
  expect(other).not.toBe(first);
  const incident = (world) => world.ok('getAlert', { path: { id: 'WB-9001' } });
  expect((await incident(worlds[2]!)).timeline).toEqual((await incident(worlds[0]!)).timeline);
});
