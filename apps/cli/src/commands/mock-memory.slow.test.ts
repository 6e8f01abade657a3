import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { control } from '../../test/control';
import { parapetWith, SMALL_HEAP, startInSmallHeap, temporaryFolder } from '../../test/parapet';

const LONG = { timeout: 300_000 };
const MENU = '/ui/uic/v3/menu';
const SEARCH = '/ui/ext/v1/search?keyword=fin';
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

async function smallMock(...flags) {
  const mock = await startInSmallHeap('mock', '--quiet', ...flags);
  return {
    ...mock,
    /** Nothing when it is refused with 429. */
    world: (body) =>
      control(mock, 'worlds', body).catch((error) => {
        expect(error.message).toMatch(/"code":429.*short of memory/);
      }),
    remove: ({ id }) => fetch(`${mock.url}/__mock/worlds/${id}`, { method: 'DELETE' }),
    async get({ token }, path) {
      const answer = await fetch(mock.url + path, {
        headers: { 'x-session-token': token },
      });
      return { status: answer.status, text: await answer.text() };
    },
  };
}

function fileWith(name, text) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, text);
  return file;
}

const longAnswer = { operation: 'getMenu', body: 'x'.repeat(60_000), offContract: true };
async function fillJournal(mock, world) {
  const answers = await Promise.all(many(34, () => mock.get(world, MENU)));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
}

test.each([
  ['default', 50],
  ['large', 2],
])('%s worlds with new seeds end in 429, until some go', LONG, async (scenario, atLeast) => {
  const mock = await smallMock();
  const worlds = [];
  for (let world; (world = await mock.world({ scenario, seed: worlds.length }));)
    worlds.push(world);
  expect(worlds.length).toBeGreaterThanOrEqual(atLeast);
  for (const world of worlds) expect((await mock.get(world, SEARCH)).status).toBe(200);

  for (const world of worlds) await mock.remove(world);
  expect(await mock.world({ scenario, seed: 1000 })).toBeDefined();
});

test('journals that outgrow the heap stop new worlds, and the oldest then go', LONG, async () => {
  const mock = await smallMock();
  const worlds = [];
  for (let count = 0; count < 300; count++) {
    worlds.push(await mock.world({ scenario: { rules: [longAnswer] } }));
  }
  let wasRefused = false;
  for (const world of worlds) {
    await fillJournal(mock, world);
    wasRefused ||= !(await mock.world({}));
  }
  expect(wasRefused).toBe(true);
  const journalOf = ({ id }) => control(mock, `worlds/${id}/journal`);
  expect(await journalOf(worlds[0])).toMatchObject({ items: [], calls: { getMenu: 34 } });
  expect((await journalOf(worlds.at(-1))).items.at(-1).seq).toBe(34);
});

test('delayed 4 MB calls are freed when their callers leave', LONG, async () => {
  const mock = await smallMock();
  const rules = [{ operation: 'getIp', delayMs: 600_000 }];
  const world = await mock.world({ scenario: { rules } });
  const body = `{"ip":"192.0.2.1"}${' '.repeat(4_000_000)}`;
  const headers = { 'x-session-token': world.token, 'content-type': 'application/json' };
  for (let count = 1; count <= 200; count++) {
    const url = `${mock.url}/public/svp/v2/object/ip/query`;
    const call = request(url, { method: 'POST', headers }).on('error', String).end(body);
    const latest = async () =>
      (await control(mock, `worlds/${world.id}/journal?after=${count - 1}`)).items;
    await expect.poll(latest, { interval: 10, timeout: 20_000 }).toMatchObject([{ pending: true }]);
    call.destroy();
  }
  expect(await mock.world({})).toBeDefined();
});

test.each([
  ['rules', (body) => ({ operation: 'getMenu', times: 1, offContract: true, body })],
  ['live', (description) => ({ type: 'notification', notification: { description } })],
])('long texts sent to %s end in 429 while they can be listed', LONG, async (route, holding) => {
  const mock = await smallMock();
  const world = await mock.world({});
  const add = () => control(mock, `worlds/${world.id}/${route}`, holding('x'.repeat(8e6)));
  async function fill() {
    for (let count = 0; count < 5; count++) await add();
  }
  await add();
  await expect(fill()).rejects.toThrow(/"code":429.*too long to list/);
  for (const path of [`/__mock/worlds/${world.id}/rules`, '/ui/uic/v3/notifications/counts']) {
    expect((await mock.get(world, path)).status).toBe(200);
  }
});

const step = (afterMs) => ({
  afterMs,
  live: { type: 'relay', event: { app: 'a', type: 't', data: { afterMs, text: 'some words' } } },
});

test.each([
  ['big.json', (steps) => JSON.stringify({ timeline: steps })],
  ['big.yaml', (steps) => `timeline:\n${steps.map((s) => `  - ${JSON.stringify(s)}\n`).join('')}`],
])('%s of 9 MB loads, and its timeline runs to the end', LONG, async (name, write) => {
  const last = { afterMs: 90_000, endSessions: true };
  const text = write([last, ...many(80_000, (index) => step(80_000 - index))]);
  expect(text.length).toBeGreaterThan(9_000_000);
  const mock = await smallMock('--scenario', fileWith(name, text));
  const world = await mock.world({ scenario: 'big', now: '2026-01-15T12:00:00Z' });
  await control(mock, `worlds/${world.id}/clock`, { advanceMs: 90_000 });
  expect((await mock.get(world, MENU)).status).toBe(401);
});

const withBody = (body) => `rules:\n  - {operation: getMenu, offContract: true, body: ${body}}\n`;

test.each([
  ['a string', `description: &a ${'x'.repeat(1e6)}\n${withBody(`[${many(990, () => '*a')}]`)}`],
  ['a map', withBody(`[&a {${many(15_000, (n) => `k${n}: 1`)}}, ${many(990, () => '{<<: *a}')}]`)],
])('%s that is aliased 990 times is refused with the reason', LONG, (_, text) => {
  const env = { ...process.env, NODE_OPTIONS: SMALL_HEAP };
  const file = fileWith('aliases.yaml', text);
  const { stderr } = parapetWith({ env, timeout: 200_000 }, '--scenario', file, '--port', '0');
  expect(stderr).toContain('aliases written out, do not fit in the memory');
});

test.each([
  [1750, (number) => many(3500, (id) => ({ id, name: `é${number}` }))],
  [40_000, (number) => [number]],
])('a recording of %i answers to one call replays in order', LONG, async (count, bodyOf) => {
  const entries = many(count, (number) => ({
    request: { method: 'GET', url: `https://platform.example${MENU}`, headers: [] },
    response: { status: 200, content: { text: JSON.stringify(bodyOf(number)) } },
  }));
  const mock = await smallMock(
    '--scenario',
    fileWith('a.har', JSON.stringify({ log: { entries } })),
  );
  const world = await mock.world({ scenario: 'a' });
  for (const { response } of entries.slice(0, 600)) {
    expect((await mock.get(world, MENU)).text).toBe(response.content.text);
  }
  await control(mock, `worlds/${world.id}/rules`, { operation: 'getMenu', status: 503 });
  expect((await mock.get(world, MENU)).status).toBe(503);
});
