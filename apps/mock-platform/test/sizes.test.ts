import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { readYaml } from '../src/data/scenarios/yaml';
import { Clock } from '../src/world/clock';
import { usePlatform } from './support/platform';
import { openTab } from './support/socket';

const platform = usePlatform();

const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const relay = (data) => `{"type":"relay","event":{"app":"a","type":"t","data":${data}}}`;

test('JSON nested 10,000 deep is refused wherever it comes in, and 900 deep is delivered', async () => {
  const world = await platform.world();
  world.expectsProblems = true;
  const deep = nested(10_000);
  const timeline = `{"scenario":{"timeline":[{"afterMs":0,"live":${relay(deep)}}]}}`;
  const headers = { 'content-type': 'application/json' };
  for (const { status, body } of [
    await platform.http.post('/__mock/worlds').send(timeline),
    await world.control('post', '/live', relay(deep)),
    await world.control('post', '/rules', `{"operation":"getMenu","when":{"body":${deep}}}`),
    await world.call('getIp', { headers, body: deep }),
  ]) {
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('1,000 levels')]);
  }
  const tab = await openTab(platform, world);
  await world.control('post', '/live', relay(nested(900))).expect(200);
  expect(JSON.stringify((await tab.next()).event.data)).toBe(nested(900));
});

test('brackets inside text are not depth, and bytes that are not UTF-8 are named', async () => {
  const world = await platform.world();
  const brackets = JSON.stringify({ text: `\\"${'['.repeat(5000)}` });
  await world.control('post', '/live', relay(brackets)).expect(200);
  const { body } = await world.control('post', '/live', Buffer.from('"é"', 'latin1')).expect(400);
  expect(body.error.message).toBe('The body is not UTF-8.');
});

test('a socket that never reads is closed, and one that reads keeps hearing', async () => {
  const world = await platform.world();
  const { token, webSocketUrl } = await world.ok('getNotificationCounts');
  const deaf = new WebSocket(platform.url.replace('http', 'ws') + webSocketUrl);
  onTestFinished(() => deaf.terminate());
  await once(deaf, 'open');
  deaf.send(JSON.stringify({ type: 'auth', token }));
  await once(deaf, 'message');
  deaf.pause();

  const tab = await openTab(platform, world);
  const sockets = async () => (await world.control('get', '')).body.sockets;
  for (let sent = 0; sent < 100 && (await sockets()) === 2; sent++) {
    await world.control('post', '/live', relay(`{"text":"${'x'.repeat(2 ** 20)}"}`)).expect(200);
    await tab.next();
  }
  expect(await sockets()).toBe(1);
});

// A sorted list would take minutes over these.
test('a clock runs 300,000 tasks in order, though they came latest first', () => {
  const clock = new Clock(0);
  const ran = [];
  for (let due = 300_000; due > 0; due--) clock.at(due, () => ran.push(due));
  clock.advance(300_000);
  expect([ran.length, ran.every((due, index) => due === index + 1)]).toEqual([300_000, true]);
});

const padding = `# ${'-'.repeat(200_000)}\n`;

test.each([
  'a: &a {b: [1, 0x1f, 1e3, ~, "2026-01-01", 2026-01-01, yes, .inf]}\nc: {<<: *a, d: é}',
  'a: |\n  two\n  lines\nb: >-\n  one\n  line\n__proto__: 1',
  'a: !unknown tag',
  '',
])('a long file gives the same as a short one: %j', (text) => {
  expect(readYaml('f', padding + text).value).toEqual(readYaml('f', text).value);
});

test('a long file still names the place of a field or a mistake', () => {
  expect(readYaml('f', `${padding}a:\n  b: 1`).locate(['a', 'b'])).toBe('f:3:3');
  expect(() => readYaml('f', `${padding}a: 1\na: 2`)).toThrow('f:3:1: Map keys must be unique');
});

test.each(['', padding])('aliases that go round or explode are refused (%#)', (start) => {
  expect(() => readYaml('f', `${start}a: &a [*a]`)).toThrow('circular alias');
  const aliases = (name) => Array(30).fill(`*${name}`).join();
  const text = `a: &a ${'x'.repeat(1e5)}\nb: &b [${aliases('a')}]\nc: &c [${aliases('b')}]\nd: [${aliases('c')}]`;
  expect(() => readYaml('f', start + text)).toThrow(/aliases written out|alias count/);
});
