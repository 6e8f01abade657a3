import { expect, test } from 'vitest';
import { LAST_DAY, START, usePlatform } from './support/platform';

const platform = usePlatform();
const path = { id: 'WB-9002' };
const alertWith = async (fields?) =>
  (await platform.world({ objects: fields ? [{ kind: 'alert', ...path, ...fields }] : [] })).ok(
    'getAlert',
    { path },
  );

test('a sample alert keeps all that a scenario does not change, its rule and records too', async () => {
  const sample = await alertWith();
  expect(sample.rule).toBeDefined();
  const fields = { name: 'Renamed', status: 'closed', owner: { id: 'a', name: 'A' } };
  expect(await alertWith(fields)).toEqual({ ...sample, ...fields });
  expect(await alertWith({ severity: sample.severity })).toEqual(sample);
  expect(await alertWith({ severity: 'low' })).toMatchObject({ severity: 'low', score: 20 });
  expect(await alertWith({ timeline: [] })).toMatchObject({ name: sample.name, timeline: [] });
});

test('a part of an alert that does not exist is refused', async () => {
  const objects = [{ kind: 'alert', id: 'WB-9002', status: 'closed' }];
  await platform.http
    .post('/__mock/worlds')
    .send({ scenario: { size: 'empty', objects } })
    .expect(400, /objects\[0\]\.id .* is no alert yet/);
});

test('objects and alerts can be added while a world runs, until a reset', async () => {
  const world = await platform.world('empty');
  await world.advance(1000);
  const mainObject = { kind: 'host', id: 'build-01', name: 'build-01' };
  const objects = [
    { kind: 'alert', id: 'A-1', name: 'Odd build', severity: 'high', mainObject },
    { kind: 'host', id: 'build-01', hostname: 'build-01' },
  ];
  const { body } = await world.control('post', '/objects', { objects }).expect(201);
  expect(body.items).toMatchObject([{ kind: 'alert', id: 'A-1', name: 'Odd build' }, mainObject]);

  const query = { ...LAST_DAY, to: LAST_DAY.to + 1 };
  const listed = async () => (await world.ok('listAlerts', { query })).items;
  expect(await listed()).toMatchObject([{ id: 'A-1', lastSeen: START + 1000, mainObject }]);
  await world.control('post', '/objects', {
    objects: [{ kind: 'alert', id: 'A-1', status: 'closed' }],
  });
  expect(await listed()).toMatchObject([{ name: 'Odd build', status: 'closed', mainObject }]);
  await world.control('post', '/reset');
  expect(await listed()).toEqual([]);
});

test.each([
  [{ objects: [{ kind: 'alert', id: 'A-2' }] }, 400, /is no alert yet/],
  [{ objects: [{ kind: 'host', id: 'a', hostnme: 'a' }] }, 400, /hostname/],
  [{ objects: [], customer: 'nobody' }, 404, /No customer/],
  [{ objects: [{ kind: 'host', id: 'a', hostname: 'a'.repeat(2e6) }] }, 400, /2 million/],
])('wrong objects %# are refused', async (body, status, reason) => {
  const world = await platform.world('empty');
  await world.control('post', '/objects', body).expect(status, reason);
  expect(await world.objects('host', 1)).toEqual([]);
});
