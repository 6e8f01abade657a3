import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';

const platform = usePlatform();
const path = { id: 'WB-9002' };

const firstNamed = async (world, keyword) => {
  const { items } = await world.ok('listAlerts', { query: { keyword } });
  return world.ok('getAlert', { path: { id: items[0].id } });
};

test('the lines and edges of every kind of alert agree with their records', async () => {
  const world = await platform.world();
  const { items } = await world.ok('listAlerts', { query: { limit: 200 } });
  const sources = (await world.ok('listSources')).items.map(({ id }) => id);
  const kinds = new Map(items.filter(({ level }) => level).map(({ name, id }) => [name, id]));
  expect(kinds.size).toBe(12);
  for (const id of kinds.values()) {
    const { timeline, graph, rule, firstSeen } = await world.ok('getAlert', { path: { id } });
    expect(timeline[0].time).toBe(firstSeen);
    expect(timeline.some(({ matched }) => matched?.length)).toBe(true);
    const lines = timeline.filter(({ eventId }) => eventId);
    const cited = graph.edges.flatMap(({ eventId }) => eventId ?? []);
    expect(lines.map(({ eventId }) => eventId)).toEqual(expect.arrayContaining(cited));
    for (const { eventId, time, matched, commandLine } of lines.slice(0, 6)) {
      const record = await world.ok('getEvent', { path: { eventId } });
      expect(record).toMatchObject({ id: eventId, time, fields: expect.arrayContaining(matched) });
      expect(commandLine).toEqual(record.fields.find(({ name }) => name === 'CommandLine'));
      expect(Date.parse(record.timestamp)).toBe(time);
      expect(sources).toContain(record.origins[0].sourceId);
      const match = record.matches.find(({ alertId }) => alertId === id);
      expect(match?.rule).toEqual(matched.length > 0 ? rule : undefined);
    }
  }
});

test('a timeline holds the first 100 events, and the pages all of them', async () => {
  const world = await platform.world();
  const { id, timeline, matchCount, lastSeen } = await firstNamed(world, 'brute force');
  const page = (query) => world.ok('listAlertEvents', { path: { id }, query });
  expect(await page({ limit: 100 })).toEqual({ items: timeline, total: matchCount });
  const { items } = await page({ offset: 200 });
  expect([matchCount, items.length, items.at(-1).time]).toEqual([214, 14, lastSeen]);
});

test('two alerts that tell of one record cite the same event', async () => {
  const world = await platform.world();
  const [macro, beacon] = await Promise.all(
    ['WB-9001', 'WB-9003'].map((id) => world.ok('getAlert', { path: { id } })),
  );
  expect(beacon.timeline[0].eventId).toBe(macro.timeline[4].eventId);
});

test('an alert that has gained matches is assigned, but not closed', async () => {
  const world = await platform.world();
  const update = (body) => world.call('updateAlert', { path, body });
  expect(await update({ version: 1, status: 'closed', matchCount: 3 })).toMatchObject({
    status: 409,
    body: { error: { code: 409002 } },
  });
  expect((await update({ version: 1, status: 'in_progress', matchCount: 3 })).status).toBe(200);
  expect((await update({ version: 2, status: 'closed', matchCount: 4 })).status).toBe(200);
});

test('a platform without the extension says nothing of rules or records', async () => {
  const world = await platform.world({ account: { extensions: ['alerts'] } });
  const answers = [await world.ok('getAlert', { path }), await world.ok('listAlerts')];
  expect(JSON.stringify(answers)).not.toMatch(/"(level|matchCount|rule|eventId|log|matched)"/);
});

test.each(['WB-9001.0.0', 'WB-9004.0.0', 'WB-1.0.0'])('%s is no event', async (eventId) => {
  const world = await platform.world();
  expect((await world.call('getEvent', { path: { eventId } })).status).toBe(404);
});

test('an object lists its alerts with their level and status', async () => {
  const world = await platform.world();
  const { id, level, mainObject } = await world.ok('updateAlert', {
    path,
    body: { version: 1, status: 'closed' },
  });
  const { alerts } = await world.ok('getObjectSummary', {
    body: { kind: mainObject.kind, id: mainObject.id },
  });
  expect(alerts).toContainEqual(expect.objectContaining({ id, level, status: 'closed' }));
});
