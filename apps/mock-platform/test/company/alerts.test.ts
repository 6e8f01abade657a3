import { expect, test } from 'vitest';
import { LAST_DAY, START, usePlatform } from '../support/platform';

const platform = usePlatform();
const path = { id: 'WB-9002' };

test('the list has the highest score first, and pages', async () => {
  const world = await platform.world();
  const { items, total } = await world.ok('listAlerts', { query: LAST_DAY });
  expect(total).toBe(61);
  expect(items.slice(0, 2)).toMatchObject([
    { id: 'WB-9001', mainObject: { name: 'fin-lt-0412' } },
    path,
  ]);
  expect(
    (await world.ok('listAlerts', { query: { ...LAST_DAY, offset: 10, limit: 5 } })).items,
  ).toEqual(items.slice(10, 15));
});

test.each(['score', 'name', 'lastSeen'])('the list sorts by %s, both ways', async (sort) => {
  const world = await platform.world();
  const column = async (order) =>
    (await world.ok('listAlerts', { query: { sort, order, limit: 200 } })).items.map(
      (alert) => alert[sort],
    );
  const ascending = await column('asc');
  expect(ascending).toEqual(
    ascending.toSorted((a, b) => (sort === 'name' ? a.localeCompare(b, 'en') : a - b)),
  );
  expect(await column('desc')).toEqual(ascending.toReversed());
});

test('filters combine', async () => {
  const world = await platform.world();
  const ids = async (query) => (await world.ok('listAlerts', { query })).items.map(({ id }) => id);
  expect(await ids({ ...LAST_DAY, severity: 'high', status: ['new', 'in_progress'] })).toEqual([
    'WB-9001',
    'WB-9002',
    'WB-9004',
  ]);
  expect(await ids({ keyword: 'SRV-DC01', owner: 'none' })).toEqual(['WB-9002']);
  expect(await ids({ keyword: 'srv-dc01', owner: 'analyst-priya' })).toEqual([]);
});

test.each([LAST_DAY, {}, { from: 0, buckets: 7 }])(
  'the histogram for %j counts what the list holds',
  async (query) => {
    const world = await platform.world();
    const { buckets, total } = await world.ok('getAlertHistogram', { query });
    expect(buckets.length).toBeLessThanOrEqual(query.buckets ?? 48);
    for (const severity of ['high', 'medium', 'low']) {
      const listed = await world.ok('listAlerts', {
        query: { from: query.from, to: query.to, severity },
      });
      expect(buckets.reduce((sum, bucket) => sum + bucket[severity], 0)).toBe(listed.total);
    }
    expect(total).toBe(query.to ? 61 : 200);
  },
);

test('a change raises the version, and a stale one is refused without saving', async () => {
  const world = await platform.world();
  const [me] = (await world.ok('listAlertOwners')).items;
  expect(
    await world.ok('updateAlert', {
      path,
      body: { version: 1, status: 'in_progress', ownerId: me.id },
    }),
  ).toMatchObject({ version: 2, owner: { name: 'Ana Rivera' } });
  expect(
    await world.call('updateAlert', { path, body: { version: 1, status: 'closed' } }),
  ).toMatchObject({ status: 409, body: { error: { code: 409001 } } });
  expect((await world.ok('listAlerts', { query: { owner: me.id } })).items).toMatchObject([
    { ...path, status: 'in_progress' },
  ]);
  expect(
    await world.ok('updateAlert', { path, body: { version: 2, ownerId: null } }),
  ).toMatchObject({
    owner: null,
    status: 'in_progress',
  });
  expect(
    (await world.call('updateAlert', { path, body: { version: 3, ownerId: 'nobody' } })).status,
  ).toBe(400);
  expect(await (await platform.world()).ok('getAlert', { path })).toMatchObject({
    version: 1,
    status: 'new',
  });
});

test('a note is kept with its author and time, and a blank one is refused', async () => {
  const world = await platform.world();
  await world.ok('addAlertNote', { path, body: { text: 'Reset svc-backup.' } });
  expect(await world.ok('getAlert', { path })).toMatchObject({
    version: 1,
    notes: [{ author: 'Ana Rivera', createdAt: START, text: 'Reset svc-backup.' }],
  });
  expect((await world.call('addAlertNote', { path, body: { text: ' \n' } })).status).toBe(400);
});

test.each([
  ['getAlert', undefined],
  ['updateAlert', { version: 1 }],
  ['addAlertNote', { text: 'Seen.' }],
])('%s answers 404 for an unknown alert', async (operation, body) => {
  expect(
    (await (await platform.world()).call(operation, { path: { id: 'WB-1' }, body })).status,
  ).toBe(404);
});
