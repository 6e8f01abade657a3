import { describe, expect, test } from 'vitest';
import { KINDS } from '../../src/data/entries';
import { usePlatform } from '../support/platform';

const platform = usePlatform();

/** Every call of each kind's drawer, from nothing but the object's id. */
const CALLS = {
  host: (id) => ({
    getHost: { path: { id } },
    getLegacyEndpoint: { body: { computerId: id } },
    getAssetRisk: { path: { id, type: 8 } },
    getDeviceProfiles: { path: { id } },
    queryAssetTags: { query: { assetType: 1 }, body: { assetIDs: [id] } },
  }),
  user: (id) => ({
    getUserAccount: { query: { userId: id } },
    getAssetRisk: { path: { id, type: 11 } },
    getUserProfiles: { path: { id } },
  }),
  email: (messageId) => ({ getEmail: { body: { messageId } } }),
  file: (sha1) => ({ getFile: { body: { sha1 } }, getHexSample: { path: { sha1 } } }),
  url: (url) => ({ getUrl: { body: { url } } }),
  domain: (domain) => ({ getDomain: { body: { domain } } }),
  ip: (ip) => ({ getIp: { body: { ip } } }),
  mobile: (deviceId) => ({ getMobileDevice: { body: { deviceId } } }),
  container: (containerId) => ({ getContainer: { body: { containerId } } }),
  cloud: (arn) => ({
    getCloudAsset: { query: { arn, assetType: 'cloudAsset' } },
    getAssetRisk: { path: { id: arn, type: 9 } },
  }),
  threat: (id) => ({
    getThreatInsight: { query: { type: id.split(':')[0], name: id.split(':')[1] } },
  }),
  process: () => ({}),
  group: (payload) => ({ getObjectGroup: { body: { payload } } }),
};
const callsFor = (kind, id) =>
  Object.entries({ ...CALLS[kind](id), getObjectSummary: { body: { kind, id } } });

describe.each(KINDS)('a %s', (kind) => {
  test.each(['default', 'long-text'])(
    'opens by its id alone in the %s scenario',
    async (scenario) => {
      const world = await platform.world(scenario);
      const items = await world.objects(kind, 4);
      expect(items).toHaveLength(4);
      for (const object of items) {
        const answers = await Promise.all(
          callsFor(kind, object.id).map(([operation, input]) => world.ok(operation, input)),
        );
        expect(answers.at(-1).object).toMatchObject(object);
      }
    },
  );

  test('that is unknown gets 404 from every call', async () => {
    const world = await platform.world();
    for (const [operation, input] of callsFor(kind, 'malware:unknown')) {
      expect((await world.call(operation, input)).status, operation).toBe(404);
    }
  });
});

test('the phished laptop agrees with itself across its calls', async () => {
  const world = await platform.world();
  const { id } = await world.named('host', 'fin-lt-0412');
  const host = await world.ok('getHost', { path: { id } });
  const risk = await world.ok('getAssetRisk', { path: { id, type: 8 } });

  expect(await world.ok('getLegacyEndpoint', { body: { computerId: id } })).toMatchObject({
    ip: { value: '10.20.4.112' },
    macAddr: { value: host.network_interfaces[0].mac },
  });
  expect(await world.ok('getIp', { body: { ip: host.last_ip_used } })).toMatchObject({
    hostId: id,
  });
  expect(
    await world.ok('getUserAccount', { query: { userId: host.last_logged_on_user_id } }),
  ).toMatchObject({ emailAddress: 'm.okafor@corp.example' });
  expect(risk.historyScoreList.at(-1)).toEqual({
    riskScore: 86,
    timestamp: risk.riskScoreTimestamp,
  });
  expect(await world.ok('getWorkbenchAssetRisk', { path: { id: 'WB-9001', uuid: id } })).toEqual(
    risk,
  );
});

test('risk is refused for an asset of another type, or of another alert', async () => {
  const world = await platform.world();
  const { id } = await world.named('host', 'fin-lt-0412');
  expect((await world.call('getAssetRisk', { path: { id, type: 11 } })).status).toBe(404);
  expect(
    (await world.call('getWorkbenchAssetRisk', { path: { id: 'WB-9006', uuid: id } })).status,
  ).toBe(404);
});

test('other spellings of an id find the same object', async () => {
  const world = await platform.world();
  const file = await world.ok('getFile', {
    body: { sha1: (await world.named('file', 'invoice-8841.docm')).id },
  });
  for (const hash of [file.fileSHA1.toUpperCase(), file.fileMD5, file.sha256]) {
    expect(await world.ok('getFile', { body: { sha1: hash } })).toEqual(file);
  }
  expect((await world.ok('getDomain', { body: { domain: 'München.example' } })).objectName).toBe(
    'xn--mnchen-3ya.example',
  );
  expect((await world.ok('getIp', { body: { ip: '2001:DB8:0:0::7' } })).objectName).toBe(
    '2001:db8::7',
  );
});

test("a host's intrusion prevention rules can be filtered, sorted and paged", async () => {
  const world = await platform.world();
  const values = (await world.ok('getHost', { path: { id: 'srv-dc01' } })).ips_resource_ids;
  const search = (body) => world.ok('searchIpsRules', { query: { dsru_version: 'latest' }, body });
  const page = await search({
    filter: [{ field: 'identifier', operator: 'in', values }],
    order_by: ['-identifier'],
    offset: 1,
    limit: 2,
  });
  expect(page.total).toBe(values.length);
  expect(page.items.map((rule) => rule.identifier)).toEqual(values.toReversed().slice(1, 3));
  expect(
    (await search({ filter: [{ field: 'name', operator: 'contains', values: ['smb server'] }] }))
      .total,
  ).toBe(6);
});

test("the insider's files lead back to their originals", async () => {
  const world = await platform.world();
  const { items } = await world.ok('getObjectGroup', {
    body: { payload: (await world.named('group', 'r.novak')).id },
  });
  const { edgeIds } = items.find(({ fileName }) => fileName === 'payroll-q4.xlsx');
  const { nodes } = await world.ok('getLineageNodes', { body: { edge_ids: edgeIds } });
  expect(nodes[0]).toMatchObject({
    osUser: 'r.novak',
    fullUri: expect.stringContaining('dropvault.example'),
  });
  expect(
    (await world.ok('getLineageEntries', { query: { edgeId: edgeIds[0] } })).entries,
  ).toMatchObject([{ filename: 'payroll-master.xlsx' }]);
  expect((await world.call('getLineageNodes', { body: { edge_ids: ['none'] } })).status).toBe(404);
  expect((await world.call('getLineageEntries', { query: { edgeId: 'none' } })).status).toBe(404);
});

test('edited tags show in later reads, in that world alone and until a reset', async () => {
  const [mine, other] = [await platform.world(), await platform.world()];
  const { id } = await mine.named('host', 'fin-lt-0412');
  const tagsIn = async (world) =>
    (await world.ok('queryAssetTags', { query: { assetType: 1 }, body: { assetIDs: [id] } }))
      .items[0].tags;
  const before = await tagsIn(mine);

  const tags = [{ labelName: ' Case ', tagValues: [{ value: '42' }, { value: '42 ' }] }];
  await mine.ok('setAssetTags', { path: { id }, body: { tags, predefinedTags: ['Seized'] } });
  const saved = { labelName: 'Case', tagValues: [{ value: '42' }] };
  expect(await tagsIn(mine)).toEqual([saved]);
  expect((await mine.ok('listTags')).items).toContainEqual(saved);
  expect((await mine.ok('getHost', { path: { id } })).predefined_tags).toEqual([
    { id: 'DS', tags: [{ name: 'Seized' }] },
  ]);
  expect(await tagsIn(other)).toEqual(before);
  expect(JSON.stringify(await other.ok('getHost', { path: { id } }))).not.toContain('Seized');

  expect(
    (await mine.call('setAssetTags', { path: { id }, body: { predefinedTags: [' '] } })).status,
  ).toBe(400);
  expect((await mine.call('setAssetTags', { path: { id: 'none' }, body: {} })).status).toBe(404);
  await mine.control('post', '/reset');
  expect(await tagsIn(mine)).toEqual(before);
});

test.each([
  ['setAssetTags', { path: { id: 'srv-dc01' }, body: {} }],
  ['submitToSandbox', { body: { url: 'https://example.com/' } }],
  ['updateAlert', { path: { id: 'WB-9001' }, body: { version: 1 } }],
  ['addAlertNote', { path: { id: 'WB-9001' }, body: { text: 'Seen.' } }],
])('a read-only user gets 403 from %s', async (operation, input) => {
  const world = await platform.world('read-only');
  expect((await world.call(operation, input)).status).toBe(403);
});
