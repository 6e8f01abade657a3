import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

test('a list is kept under one id, for its own world, until 50 others have followed', async () => {
  const [world, other] = [await platform.world(), await platform.world()];
  const lookUp = (value) =>
    world.ok('lookUpIndicators', { body: { indicators: [{ type: 'ip', value }] } });

  const first = await lookUp('203.0.113.48');
  const again = { path: { lookupId: first.lookupId } };
  expect(await lookUp('203.0.113.48')).toEqual(first);
  expect((await other.call('getLookup', again)).status).toBe(404);

  for (let host = 1; host < 50; host++) await lookUp(`192.0.2.${host}`);
  expect(await world.ok('getLookup', again)).toEqual(first);
  await lookUp('192.0.2.50');
  expect((await world.call('getLookup', again)).status).toBe(404);
});

async function matchesOf(world, ...list) {
  const indicators = list.map(([type, value]) => ({ type, value }));
  return (await world.ok('lookUpIndicators', { body: { indicators } })).items;
}
const names = ({ items }) => items.map(({ name }) => name);

test('a list that nothing will link to is not kept', async () => {
  const world = await platform.world();
  const body = { indicators: [{ type: 'ip', value: '203.0.113.48' }], keep: false };
  const { lookupId } = await world.ok('lookUpIndicators', { body });
  expect((await world.call('getLookup', { path: { lookupId } })).status).toBe(404);
});

test('a range gives the addresses in it, in a lookup and in a search', async () => {
  const world = await platform.world();
  const [block, span, v6, none] = await matchesOf(
    world,
    ...['203.0.113.0/24', '203.0.113.47-203.0.113.48', '2001:db8::/32', '172.31.0.0/16'].map(
      (value) => ['ip', value],
    ),
  );
  expect(block.object.verdict).toBe('high');
  expect(names(span.addresses)).toContain('203.0.113.48');
  expect(names(v6.addresses)).toContain('2001:db8::7');
  expect(none).toEqual({ indicator: none.indicator, addresses: { items: [], total: 0 } });
  const found = await world.ok('search', { query: { keyword: '203.0.113.0/24' } });
  expect(found.counts).toEqual([{ kind: 'ip', count: block.addresses.total }]);
});

test('what was not seen comes with its site that was, and with the hosts', async () => {
  const [domain, url, below, address, onIp, stranger] = await matchesOf(
    await platform.world(),
    ['domain', 'cdn-sync.example'],
    ['url', 'https://cdn-sync.example/other'],
    ['url', 'https://eu.cdn-sync.example/'],
    ['email', 'other@pay.example'],
    ['url', 'http://203.0.113.48:8080/a'],
    ['url', 'https://stranger.example/'],
  );
  expect(names(domain.hosts)).toContain('fin-lt-0412');
  expect(url).toEqual({ indicator: url.indicator, site: domain.object, hosts: domain.hosts });
  expect([below, address, onIp, stranger].map(({ site }) => site?.id)).toEqual([
    'cdn-sync.example',
    'pay.example',
    '203.0.113.48',
    undefined,
  ]);
});

test('a domain is seen through a subdomain, or through its mail', async () => {
  const objects = [
    { kind: 'domain', objectName: 'a.b.parent.example' },
    { kind: 'email', mailMsgId: '<1@sender.example>', mailFromAddresses: ['A@Sender.example'] },
  ];
  const world = await platform.world({ version: 1, description: 'Own', objects });
  expect(
    await matchesOf(world, ['domain', 'parent.example'], ['domain', 'sender.example']),
  ).toMatchObject([
    { seenAs: 'subdomain', object: { id: 'a.b.parent.example' } },
    { object: { kind: 'email' } },
  ]);
});

test.each([
  ['CORP\\m.okafor', 'm.okafor'],
  ['m.okafor@ad.corp.example', 'm.okafor'],
  ['FIN-LT-0412$', 'fin-lt-0412'],
  ['CORP\\FIN-LT-0412$', 'fin-lt-0412'],
  ['\\\\fin-lt-0412.ad.corp.example', 'fin-lt-0412'],
  ['OTHER\\m.okafor', undefined],
])('a search for %s finds %s', async (keyword, name) => {
  const world = await platform.world();
  expect(names(await world.ok('search', { query: { keyword } }))[0]).toBe(name);
});
