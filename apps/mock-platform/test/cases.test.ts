import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();
const path = { id: 'CASE-3' };

/** Two people on one case. Each calls an operation with a body, and for one item with its id. */
async function twoPeople() {
  const world = await platform.world();
  const asked = world.control('post', '/tokens', { person: 'm.keller@corp.example' });
  const { token } = (await asked.expect(201)).body;
  const as = (more) => (id, body?, itemId?) =>
    world.call(id, { path: itemId ? { ...path, itemId } : path, body, ...more });
  const read = (id = 'getCase', query = {}) => world.ok(id, { path, query });
  return { world, read, mine: as({}), theirs: as({ token }) };
}

test('changes to different fields never conflict, and a stale form undoes nothing', async () => {
  const { read, mine, theirs } = await twoPeople();
  const { name, description, status, tasks } = await read();
  const was = { name, description, status };
  await theirs('updateCase', { ...was, name: 'Theirs', was });
  await mine('updateCase', { ...was, status: 'closed', was });
  const task = { title: tasks[2].title, done: false };
  await theirs('updateCaseTask', { ...task, done: true, was: task }, tasks[2].id);
  await mine('updateCaseTask', { ...task, title: 'Block it', was: task }, tasks[2].id);
  expect(await read()).toMatchObject({
    name: 'Theirs',
    status: 'closed',
    tasks: [{}, {}, { title: 'Block it', done: true }],
  });
  expect((await mine('updateCase', { name: 'Mine', was })).body.error.code).toBe(409001);
  expect((await mine('updateCase', { name: ' Theirs ', was })).status).toBe(200);
  const { body } = await theirs('updateCase', { status: 'open' });
  expect([body.closedAt, body.closedBy]).toEqual([undefined, undefined]);
});

test('a conclusion is only ever replaced by someone who has seen it', async () => {
  const step = fc.record({ who: fc.constantFrom(0, 1), saves: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      const { read, mine, theirs } = await twoPeople();
      const seen = [await read(), await read()];
      let standing = [];
      for (const [turn, { who, saves }] of steps.entries()) {
        if (saves) {
          const { conclusions, conclusionVersion: version } = seen[who];
          const text = `Text ${turn}`;
          await [mine, theirs][who]('saveCaseConclusion', { text, version });
          const unseen = standing.filter((each) => !conclusions.some((one) => one.text === each));
          standing = [...unseen, text];
        } else seen[who] = await read();
      }
      const { conclusions, earlierConclusions } = await read();
      expect(conclusions.map(({ text }) => text)).toEqual(standing);
      expect([...conclusions, ...earlierConclusions]).toHaveLength(
        steps.filter(({ saves }) => saves).length,
      );
    }),
    { seed: 17, numRuns: 10 },
  );
});

test('two comments on one event or object are both kept, and a removed one is in the history', async () => {
  const { read, mine, theirs } = await twoPeople();
  const object = { kind: 'domain', id: 'a.example', name: 'a.example' };
  for (const [call, comment] of [
    [mine, ''],
    [mine, 'Mine.'],
    [theirs, 'Theirs.'],
    [mine, 'Mine.'],
    [theirs, ''],
  ]) {
    await call('pinCaseEvent', { eventId: 'EV-1', comment });
    await call('addCaseObject', { object, comment, indicator: comment === 'Theirs.' });
  }
  const { items } = await read('listCaseTimeline', { keyword: 'theirs' });
  expect(items).toMatchObject([
    { id: 'EV-1', pins: [{ comment: 'Mine.' }, { comment: 'Theirs.' }] },
  ]);
  expect((await read()).objects.at(-1)).toMatchObject({
    comment: 'Mine.\nTheirs.',
    indicator: true,
  });

  const { id } = items[0].pins[1];
  for (const call of [mine, theirs])
    expect((await call('removeCasePin', undefined, id)).status).toBe(200);
  expect((await read('listCaseHistory')).items.slice(0, 2)).toMatchObject([
    { action: 'unpinned', detail: expect.stringMatching(/Theirs\.$/) },
    { action: 'changedObject' },
  ]);
});

test('an event of two alerts is one line, a long alert is folded, and each opens its record', async () => {
  const world = await platform.world();
  const [long] = (await world.ok('listAlerts', { query: { keyword: 'RDP brute' } })).items;
  const body = { name: 'Both', alertIds: ['WB-9001', 'WB-9003', long.id] };
  const { id } = await world.ok('createCase', { body });
  const timeline = (query) =>
    world.ok('listCaseTimeline', { path: { id }, query: { limit: 1000, ...query } });
  const { items } = await timeline({});
  const ofLong = (lines) =>
    lines.flatMap(({ alerts }) => alerts.filter((alert) => alert.id === long.id));

  expect(new Set(items.map((line) => line.id)).size).toBe(items.length);
  expect(items.find(({ alerts }) => alerts.length > 1).alerts).toMatchObject([
    { id: 'WB-9001' },
    { id: 'WB-9003' },
  ]);
  expect(ofLong(items).map(({ omitted }) => omitted ?? 0)).toEqual([
    0,
    0,
    0,
    0,
    long.matchCount - 5,
  ]);
  expect(ofLong((await timeline({ unfold: long.id })).items)).toHaveLength(long.matchCount);
  for (const { event } of items.filter((line) => line.event.eventId)) {
    expect((await world.ok('getEvent', { path: { eventId: event.eventId } })).time).toBe(
      event.time,
    );
  }
});

test('a source that a case cites is named, and its removal shows', async () => {
  const { world, read } = await twoPeople();
  const [line] = (await read('listCaseTimeline', { cited: ['pin'] })).items;
  const [{ sourceId }] = (await world.ok('getEvent', { path: { eventId: line.id } })).origins;
  const { items } = await world.ok('listCases', { query: { sourceId: [sourceId] } });
  expect(items.map(({ id }) => id)).toContain(path.id);
  await world.ok('removeSource', { path: { id: sourceId } });
  expect(await read('listCaseTimeline', { cited: ['pin'] })).toMatchObject({
    missingEvents: 1,
    items: [{ missing: true, description: line.description, pins: line.pins }],
  });
});

test('a full case refuses more, and says how many it holds', async () => {
  const { read, mine } = await twoPeople();
  for (let count = (await read()).taskCount; count < 200; count++)
    await mine('addCaseTask', { title: 'More' });
  const { body } = await mine('addCaseTask', { title: 'One too many' });
  expect(body.error.causes).toEqual([{ reason: 'full', limit: 200 }]);
});
