import { once } from 'node:events';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { edit, judged, on, verifyPlanted } from '../../../test/planted-platform';

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

async function channelAt(webSocketUrl) {
  const id = 'getNotificationCounts';
  const plant = on(
    id,
    edit((body) => Object.assign(body, { webSocketUrl, token: 'right' })),
  );
  return (await verifyPlanted(mock, plant, { only: [id] }))[id];
}

const signal =
  (type, serverTime = Date.now()) =>
  (socket) =>
    socket.send(JSON.stringify({ type, serverTime }));
const close = (code) => (socket) => socket.close(code);
const RIGHT = {
  auth: signal('ready'),
  ping: signal('pong'),
  wrongToken: close(4401),
  other: close(4400),
};

async function channelWith(faults) {
  const reactions = { ...RIGHT, ...faults };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const { type, token } = JSON.parse(String(data));
      (reactions[token && token !== 'right' ? 'wrongToken' : type] ?? reactions.other)(socket);
    }),
  );
  await once(server, 'listening');
  return channelAt(`ws://127.0.0.1:${server.address().port}/live`);
}

test('a right channel passes', async () => {
  const result = await channelWith({});
  expect(judged(result, 'held')).toEqual([
    'token',
    'live channel',
    'live token',
    'live bad message',
  ]);
});

test.each([
  [
    'refuses its own token',
    { auth: close(4401) },
    'did not answer its token with "ready": it closed with 4401',
  ],
  ['hangs up on a ping', { ping: close(1000) }, 'did not answer a ping with "pong"'],
  ['takes any token', { wrongToken: signal('ready') }, 'accepts a made-up token'],
  ['closes with another code', { wrongToken: close(1000) }, 'must close with 4401'],
  ['misreads a bad message', { other: close(1011) }, 'must close with 4400'],
  ['sends seconds', { auth: signal('ready', 1_790_000_000) }, 'serverTime must be in milliseconds'],
  [
    'sends plain text',
    { ping: (socket) => socket.send('pong') },
    'sent "pong", which is no message',
  ],
])('a channel that %s fails', async (_, faults, reason) => {
  expect(await channelWith(faults)).toMatchObject({
    outcome: 'failed',
    reasons: [expect.stringContaining(reason)],
  });
});

test.each([
  ['/no-socket-here', 'Unexpected server response'],
  ['mailto:live', 'no ws(s) URL or path'],
])('the address %s fails', async (address, reason) => {
  expect((await channelAt(address)).reasons).toEqual([expect.stringContaining(reason)]);
});

test('a channel that asks to try later is not judged', async () => {
  const result = await channelWith({ auth: close(1013) });
  expect(result.outcome).toBe('passed');
  expect(judged(result, 'unjudged')).toEqual(['live channel']);
});

test('a channel under another host name is not called', async () => {
  const { judgements } = await channelAt(`ws://localhost:${new URL(mock.url).port}/live`);
  expect(judgements.at(-1)).toMatchObject({ reason: 'it is on another host, localhost' });
});
