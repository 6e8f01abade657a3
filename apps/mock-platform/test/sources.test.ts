import { expect, test } from 'vitest';
import { LAST_DAY, usePlatform } from './support/platform';

const platform = usePlatform();

const upload = (world, name, body) =>
  world.ok('uploadSource', {
    query: { name },
    headers: { 'content-type': 'application/octet-stream' },
    body,
  });

test('an import moves with the clock, and nothing can be removed meanwhile', async () => {
  const world = await platform.world('sources-importing');
  const before = await world.ok('getCoverage');
  await world.advance(45_000);
  expect((await world.ok('getCoverage')).importing).toMatchObject({
    events: 90_000,
    path: 'triage/srv-files01/System.evtx',
  });
  const [first] = (await world.ok('listSources')).items;
  expect(first).toMatchObject({ status: 'reading', records: 10_000 });
  expect((await world.call('removeSource', { path: { id: first.id } })).status).toBe(409);

  await world.advance(15_000);
  const after = await world.ok('getCoverage');
  expect([after.importing, after.events]).toEqual([undefined, before.events + 120_000]);
  await world.ok('removeSource', { path: { id: first.id } });
  expect((await world.ok('getCoverage')).events).toBe(before.events + 80_000);
});

test('the same upload under another name is one source, which is not read', async () => {
  const world = await platform.world('sources-none');
  await upload(world, 'a.evtx', 'same');
  await upload(world, 'b.evtx', 'same');
  await world.advance(3_000);
  expect((await world.ok('listSources')).items).toMatchObject([{ status: 'skipped', records: 0 }]);
  expect(await world.ok('getCoverage')).toEqual({ events: 0, sources: 0, incompleteSources: 0 });
});

test("the overview's backlog agrees with the list of alerts", async () => {
  const world = await platform.world();
  const total = async (query) =>
    (await world.ok('listAlerts', { query: { ...LAST_DAY, ...query } })).total;
  const open = (severity) => total({ severity, status: ['new', 'in_progress'] });
  expect((await world.ok('getOverview', { query: LAST_DAY })).backlog).toEqual({
    new: await total({ status: 'new' }),
    inProgress: await total({ status: 'in_progress' }),
    closed: await total({ status: 'closed' }),
    high: await open('high'),
    medium: await open('medium'),
    low: await open('low'),
  });
});

test('a stopped feed is silent until its limit is raised, and again once that has passed', async () => {
  const world = await platform.world('sources-silent');
  const silent = async () => (await world.ok('getCoverage')).silentFeeds;
  expect(await silent()).toBe(2);
  const [{ id }] = (await world.ok('getFeeds')).feeds;
  await world.ok('updateFeed', { path: { id }, body: { silentAfterMs: 7_560_000 } });
  expect(await silent()).toBe(1);
  await world.advance(120_000);
  expect(await silent()).toBe(2);
});
