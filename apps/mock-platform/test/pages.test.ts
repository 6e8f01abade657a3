import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();
const all = async (world, operation, query = {}) =>
  (await world.ok(operation, { query: { limit: 1000, ...query } })).items;

test('inventory rows agree with the hosts they open', async () => {
  const world = await platform.world();
  const rows = await all(world, 'listEndpoints', { sort: 'riskScore', order: 'desc' });
  const scores = rows.map(({ riskScore }) => riskScore);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  for (const { id, address, connectivity, os } of rows.slice(0, 10)) {
    expect(await world.ok('getHost', { path: { id } })).toMatchObject({
      last_ip_used: address,
      endpoint_connectivity: connectivity,
      os: { name: os },
    });
  }
  const groups = await all(world, 'listNetworkGroups');
  expect(groups.reduce((sum, { hostCount }) => sum + hostCount, 0)).toBe(rows.length);
});

test.each([
  [' 10.30.1.7/16 ', '10.30.0.0/16'],
  ['10.30.1.7', '10.30.1.7/32'],
  ['2001:DB8::1/32', '2001:db8::/32'],
  ['10.30.0.0/33', undefined],
  ['10.30', undefined],
  ['10.30.0.0/', undefined],
  ['lab', undefined],
])('the range %j is saved as %s', async (typed, saved) => {
  const world = await platform.world();
  const answer = await world.call('addNetworkGroup', { body: { name: 'Lab', ranges: [typed] } });
  const [group] = await all(world, 'listNetworkGroups', { keyword: 'lab' });
  expect([answer.status, group?.ranges[0]]).toEqual([saved ? 204 : 400, saved]);
});

test('a removed tag leaves every host, and an added one joins its label', async () => {
  const world = await platform.world();
  const tagged = () => all(world, 'listEndpoints', { tagLabel: 'Site', tagValue: 'Berlin' });
  const [{ hostCount }] = await all(world, 'listTagValues', { keyword: 'berlin' });
  expect(hostCount).toBeGreaterThan(0);
  expect(await tagged()).toHaveLength(hostCount);

  await world.ok('removeTagValue', { query: { label: 'Site', value: 'Berlin' } });
  await world.ok('addTagValue', { body: { label: ' site ', value: 'Lima' } });
  expect(await tagged()).toEqual([]);
  const site = (await world.ok('listTags')).items.find(({ labelName }) => labelName === 'Site');
  expect(site.tagValues.map(({ value }) => value)).toEqual(['Denver', 'Lagos', 'Osaka', 'Lima']);
  expect((await world.call('addTagValue', { body: { label: 'Site', value: 'lima' } })).status).toBe(
    400,
  );
});

test("a changed email policy shows on its users' accounts", async () => {
  const world = await platform.world();
  const query = {
    userId: (await all(world, 'listAssets', { keyword: 'm.okafor', assetType: 'user' }))[0].id,
  };
  const exchange = async () => (await world.ok('getUserAccount', { query })).services.exchange;
  expect(await exchange()).toMatchObject({
    atpPolicyId: 'atp-standard',
    atpPolicyStatus: 'enabledButNotOptimized',
  });

  const { settings } = await world.ok('getEmailPolicy', { path: { id: 'atp-strict' } });
  await world.ok('saveEmailPolicy', {
    path: { id: 'atp-standard' },
    body: { ...settings, name: 'Standard' },
  });
  expect(await exchange()).toMatchObject({
    atpPolicyStatus: 'enabledAndOptimized',
    atpFeatures: settings.features,
  });
});

test('a lineage is the same from its last copy and from its original', async () => {
  const world = await platform.world();
  const { lastEdgeId: edgeId } = await world.ok('getDataPolicy', { path: { id: 'dp-1001' } });
  const [{ entry_id: entryId }] = (await world.ok('getLineageEntries', { query: { edgeId } }))
    .entries;
  const lineage = await world.ok('getDataLineage', { query: { edgeId } });
  expect(lineage.movements.at(-1).node.edgeId).toBe(edgeId);
  expect(await world.ok('getDataLineage', { query: { entryId } })).toEqual(lineage);
});

test('the audit log holds what was done in the period, and nothing else', async () => {
  const world = await platform.world();
  expect(await all(world, 'listAuditLog')).toEqual([]);
  await world.ok('connectProduct', { body: { productId: 'network', name: 'First' } });
  await world.call('connectProduct', { body: { productId: 'network', name: 'first' } });
  await world.advance(60_000);
  await world.ok('removeNetworkGroup', { path: { id: 'ng-1' } });
  const log = await all(world, 'listAuditLog');
  expect(log.map(({ target }) => target)).toEqual(['Data centre', 'First']);
  expect(await all(world, 'listAuditLog', { from: Math.floor(log[0].time / 1000) })).toEqual([
    log[0],
  ]);
});

test('licences agree with their banners, and run out on the clock', async () => {
  const world = await platform.world({
    banners: { license: [{ pid: 'advanced_trial', status: 1, days: 1 }] },
  });
  const statusOf = async () => (await all(world, 'listLicences', { keyword: 'trial' }))[0].status;
  expect(await statusOf()).toBe('expiring');
  await world.advance(25 * 3_600_000);
  expect(await statusOf()).toBe('expired');
});

test.each([{ displayName: 'A'.repeat(65) }, { email: 'ana' }])(
  'the company has a valid contact though the account has %j',
  async (account) => {
    const world = await platform.world({ account });
    expect((await world.ok('getCompany')).contact.email).toBe('security@corp.example');
  },
);

test('a name that every JavaScript object has is a name like any other', async () => {
  const world = await platform.world({
    banners: { license: [{ pid: 'constructor', status: 2 }] },
    objects: [{ kind: 'file', fileSHA1: 'f', fileName: 'constructor' }],
  });
  expect((await all(world, 'listLicences'))[0].name).toBe('constructor');
  await world.ok('getHexSample', { path: { sha1: 'f' } });
});
