import { isWrite, operations } from '@parapet/api-contract/operations';
import { describe, expect, test } from 'vitest';
import { usePlatform } from './support/platform';
import { prepare, samples } from './support/samples';

const platform = usePlatform();
const writes = operations.filter(isWrite);
const keyed = (request, key = 'first') => ({
  ...request,
  headers: { ...request.headers, 'idempotency-key': key },
});
const NOTE = keyed({ path: { id: 'WB-9001' }, body: { text: 'Seen.' } });
const countNotes = async (world) =>
  (await world.ok('getAlert', { path: NOTE.path })).notes.filter(({ text }) => text === 'Seen.')
    .length;

describe('a retry key', () => {
  test('is in the contract of every write', () => {
    const without = writes.filter(
      ({ parameters }) => !parameters.some(({ name }) => name === 'Idempotency-Key'),
    );
    expect(without.map(({ id }) => id)).toEqual([]);
  });

  test.each(writes.map(({ id }) => id))('gives a repeated %s its first answer', async (id) => {
    const { world, request } = await prepare(platform, id);
    const first = await world.ok(id, keyed(request));
    const audited = await world.ok('listAuditLog');
    expect(await world.ok(id, keyed(request))).toEqual(first);
    expect(await world.ok('listAuditLog')).toEqual(audited);
  });

  test('holds for calls at once, and is refused for another request', async () => {
    const world = await platform.world();
    await Promise.all([1, 2, 3].map(() => world.ok('addAlertNote', NOTE)));
    expect(await countNotes(world)).toBe(1);
    const other = await world.call('addAlertNote', { ...NOTE, body: { text: 'Other.' } });
    expect([other.status, other.body.error.code]).toEqual([400, 400422]);
  });

  test('makes the retry of a lost answer harmless', async () => {
    const world = await platform.world();
    await world.addRule({ operation: 'addAlertNote', fault: 'lost', times: 1 });
    await expect(world.call('addAlertNote', NOTE)).rejects.toThrow();
    expect(await countNotes(world)).toBe(1);
    await world.ok('addAlertNote', NOTE);
    expect(await countNotes(world)).toBe(1);
  });

  test('is not used up by a failure', async () => {
    const world = await platform.world();
    expect((await world.call('addAlertNote', { ...NOTE, path: { id: 'none' } })).status).toBe(404);
    await world.ok('addAlertNote', NOTE);
    expect(await countNotes(world)).toBe(1);
  });

  test('belongs to one person in one world, in any of their sessions, until a reset', async () => {
    const [world, other] = [await platform.world(), await platform.world()];
    const tokenFor = async (person) =>
      (await world.control('post', '/tokens', { person }).expect(201)).body.token;
    await world.ok('addAlertNote', NOTE);
    await world.ok('addAlertNote', { ...NOTE, token: await tokenFor('default') });
    await world.ok('addAlertNote', { ...NOTE, token: await tokenFor('m.keller@corp.example') });
    await other.ok('addAlertNote', NOTE);
    expect([await countNotes(world), await countNotes(other)]).toEqual([2, 1]);

    await world.control('post', '/reset');
    await world.ok('addAlertNote', NOTE);
    expect(await countNotes(world)).toBe(1);
  });
});

const VERSIONS = {
  saveCompanyContact: async (world) => (await world.ok('getCompany')).contactVersion,
  saveDataPolicy: async (world, { path }) => (await world.ok('getDataPolicy', { path })).version,
  saveEmailPolicy: async (world, { path }) => (await world.ok('getEmailPolicy', { path })).version,
  saveMfaPolicy: async (world) => (await world.ok('getMfaPolicy')).version,
  saveNetworkGroup: async (world) => (await world.ok('listNetworkGroups')).items[0].version,
  saveRiskSettings: async (world) => (await world.ok('getRiskSettings')).version,
  saveTimeZone: async (world) => (await world.ok('getAuth')).consoleSettings.timeZoneVersion,
  setAccountRole: async (world, { path }) =>
    (await world.ok('listAccounts')).items.find(({ id }) => id === path.id).roleVersion,
  async setAssetTags(world, { path }) {
    const asked = { query: { assetType: 1 }, body: { assetIDs: [path.id] } };
    return (await world.ok('queryAssetTags', asked)).items[0].version;
  },
};

test.each(Object.entries(VERSIONS))('%s takes only the current version', async (id, read) => {
  const { world, request } = await prepare(platform, id);
  const at = (version) => ({ ...request, body: { ...request.body, version } });
  const seen = await read(world, request);
  await world.ok(id, at(seen));
  expect((await world.call(id, at(seen))).body.error.code).toBe(409001);
  await world.ok(id, at(await read(world, request)));
});

test("a host's two kinds of tag have a version each", async () => {
  const world = await platform.world();
  const { path, body } = await samples.setAssetTags(world);
  const predefinedVersion = (await world.ok('getHost', { path })).predefined_tags_version;
  const predefined = { path, body: { predefinedTags: ['Lab'], predefinedVersion } };
  await world.ok('setAssetTags', { path, body: { tags: body.tags } });
  await world.ok('setAssetTags', predefined);
  expect((await world.call('setAssetTags', predefined)).status).toBe(409);
});
