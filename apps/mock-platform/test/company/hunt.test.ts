import { expect, test } from 'vitest';
import { LAST_DAY, START, usePlatform } from '../support/platform';

const platform = usePlatform();
const INCIDENTS = ['WB-9001', 'WB-9002', 'WB-9003', 'WB-9004', 'WB-9005', 'WB-9006'];
const MINUTE = 60_000;

const hunt = (world, q, more = {}) => world.ok('huntEvents', { query: { q, limit: 200, ...more } });
const open = (world, { eventId }) => world.ok('getEvent', { path: { eventId } });
const byName = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

/** A query for the events of an object, where a log would name it. */
function queryFor({ kind, id, name }) {
  const [, pid] = id.split(':');
  return {
    host: `(host.name:'${name}' or '${name}')`,
    user: `user.name:*${name}`,
    process: `process.pid:${pid} process.name:'${name}'`,
    // The Linux audit log has no hashes.
    file: name.includes('.') ? `'${id}'` : `file.name:'${name}'`,
    ip: `(source.ip:${id} or destination.ip:${id})`,
    domain: `(dns.question.name:${id} or destination.domain:${id})`,
    cloud: `'${name}'`,
  }[kind];
}

test.each(INCIDENTS)('the events of %s hold its objects at its times', async (id) => {
  const world = await platform.world();
  const { timeline, graph, firstSeen, lastSeen } = await world.ok('getAlert', { path: { id } });
  const during = { from: firstSeen / 1000 - 1, to: lastSeen / 1000 };
  const objects = graph.nodes.filter(queryFor);
  expect(objects.length).toBeGreaterThan(2);
  for (const object of objects) {
    const { total } = await hunt(world, queryFor(object), { ...during, limit: 1 });
    expect(total, `${object.kind} ${object.name}`).toBeGreaterThan(0);
  }
  for (const { time, objects, description } of timeline) {
    const actor = objects.find(({ kind }) => kind === 'process' || kind === 'cloud');
    if (!actor || description.includes('exec request')) continue;
    const near = { from: (time - 2 * MINUTE) / 1000, to: (time + 2 * MINUTE) / 1000, limit: 1 };
    expect((await hunt(world, queryFor(actor), near)).total, description).toBeGreaterThan(0);
  }
});

test('every kind of event opens, and agrees with its row and its objects', async () => {
  const world = await platform.world();
  const sources = (await world.ok('listSources')).items.map(({ id }) => id);
  const by = ['event.provider', 'event.action'];
  const { items: kinds } = await world.ok('countEvents', { query: { by } });
  expect(kinds.length).toBeGreaterThan(20);
  for (const { values } of kinds) {
    const q = by.map((name, at) => `${name}:'${values[at]}'`).join(' ');
    const [row] = (await hunt(world, q, { limit: 1 })).items;
    const record = await open(world, row);
    const common = byName(record.common);
    const lines = Object.entries(row.common).map(([name, list]) => [name, list.join('\n')]);
    expect(record).toMatchObject({ id: row.eventId, time: row.time, description: row.description });
    expect(common).toEqual(Object.fromEntries(lines));
    expect(sources).toContain(record.origins[0].sourceId);
    for (const { kind, id } of record.objects.filter(({ kind }) => kind === 'host')) {
      const { items } = await world.ok('listObjectEvents', { body: { kind, id } });
      expect(items[0].time).toBeGreaterThanOrEqual(row.time);
    }
  }
});

test('a process of an incident starts once, as its profile says', async () => {
  const world = await platform.world();
  for (const { id, name } of await world.objects('process', 7)) {
    const body = { queryType: 'artifactUniqueId', artifactUniqueId: id };
    const [process] = (await world.ok('getArtifactAnalysis', { body })).processes;
    const { items } = await hunt(
      world,
      `event.action:start ${queryFor({ kind: 'process', id, name })}`,
    );
    const { objects } = await open(world, items[0]);
    expect(objects).toContainEqual({ kind: 'process', id, name });
    expect(items).toMatchObject([
      { time: process.eventTime, common: { 'process.command_line': [process.commandLine] } },
    ]);
  }
});

test("a file's drawer has the starts of its processes, and a user's what they ran", async () => {
  const world = await platform.world();
  const [{ eventId }] = (await hunt(world, 'event.action:start process.name:diag64.exe')).items;
  for (const [kind, name] of [
    ['file', 'diag64.exe'],
    ['user', 'm.okafor'],
  ]) {
    const body = { kind, id: (await world.named(kind, name)).id };
    const { items } = await world.ok('listObjectEvents', { body });
    expect(items.map((event) => event.eventId)).toContain(eventId);
  }
});

test('encoded PowerShell leads to the phishing incident, whose parent is the rarest', async () => {
  const world = await platform.world();
  const { items } = await hunt(
    world,
    'powershell -enc event.action:start process.name:powershell.exe',
    LAST_DAY,
  );
  expect(items).toMatchObject([{ level: 'critical', common: { 'host.name': ['fin-lt-0412'] } }]);
  const encoded = items[0].common['process.command_line'][0].split(' ').at(-1);
  expect(Buffer.from(encoded, 'base64').toString('utf16le')).toContain('cdn-sync.example');
  const query = { q: 'process.command_line:*-enc*', by: ['process.parent.name'], order: 'asc' };
  const parents = (await world.ok('countEvents', { query })).items.map(({ values }) => values[0]);
  expect(parents).toEqual(['WINWORD.EXE', 'svchost.exe']);
});

test('each part of a split script gives the whole', async () => {
  const world = await platform.world();
  const { items } = await hunt(world, 'event.code:4104', { order: 'asc' });
  const { script } = await open(world, items[1]);
  expect(script.total).toBe(3);
  expect(script.parts.map(({ eventId }) => eventId)).toEqual(items.map(({ eventId }) => eventId));
  expect(script.parts.map(({ text }) => text).join('')).toContain('$server/update/synchost.dll');
});

test('worlds share their events, each at its own times and with its own alerts', async () => {
  const alert = { kind: 'alert', id: 'OWN.1', name: 'Canary file opened', score: 40 };
  const plain = await platform.world();
  const later = await platform.world({ objects: [alert] }, { now: START + MINUTE });
  const [[first], [second]] = [
    (await hunt(plain, 'rclone')).items,
    (await hunt(later, 'rclone')).items,
  ];
  expect([second.eventId, second.time]).toEqual([first.eventId, first.time + MINUTE]);
  expect((await hunt(plain, 'canary')).total).toBe(0);
  const { items } = await hunt(later, "rule.name:'Canary file opened'");
  expect(items).toHaveLength(1);
  expect(await open(later, items[0])).toMatchObject({ time: START + MINUTE, origins: [] });
});

test("a simulation's alert joins the events when it is raised", async () => {
  const world = await platform.world('simulation-in-progress');
  await world.ok('listSimulationRuns');
  expect((await hunt(world, 'WB-50001')).total).toBe(0);
  await world.advance(22_000);
  const { timeline } = await world.ok('getAlert', { path: { id: 'WB-50001' } });
  const { items } = await hunt(world, 'WB-50001');
  const told = (lines) => lines.map(({ time, description }) => `${time} ${description}`).sort();
  expect(told(items)).toEqual(told(timeline));
});

test('events of one burst are told apart by their times', async () => {
  const world = await platform.world();
  const [{ time }] = (await hunt(world, 'event.code:4625', { limit: 1 })).items;
  const since = new Date(time - 3000).toISOString();
  expect((await hunt(world, `event.code:4625 @timestamp>=${since}`)).total).toBe(2);
});

test('a hunt says when no log supplies a field, an import runs, or there are no events', async () => {
  const searched = async (scenario, q) => (await hunt(await platform.world(scenario), q)).searched;
  expect((await searched('default', 'task.name:*')).absentFields).toEqual(['task.name']);
  expect((await searched('sources-importing', 'rclone')).importing).toBe(true);
  expect(await searched('empty', 'host.name:a')).toEqual({
    events: 0,
    absentFields: ['host.name'],
  });
});
