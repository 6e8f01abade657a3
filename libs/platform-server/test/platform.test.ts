import { once } from 'node:events';
import { request } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Writable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { serveContract } from '../src/api/serve-contract';
import { setCookie } from '../src/browser/cookies';
import { HttpError, unauthorized } from '../src/errors';
import { LIVE_PATH, serveLiveChannel } from '../src/live/channel';
import { LiveHub } from '../src/live/hub';
import { createServer, listen } from '../src/server';

const UPLOAD = '/ui/ext/v1/sources?name=a.evtx';
const signedIn = { 'x-session-token': 'good' };
const asFile = { ...signedIn, 'content-type': 'application/octet-stream' };
const large = Buffer.alloc(20 * 2 ** 20);

async function start(handlers, options?) {
  const app = await createServer(options);
  const hub = new LiveHub({ now: () => 7 });
  await serveContract(app, {
    extensions: ['sources'],
    authorize(_, { headers }) {
      if (headers['x-session-token'] !== 'good') throw unauthorized('Who is this?');
      return { user: 'kim' };
    },
    handlers,
  });
  await serveLiveChannel(app, (token) =>
    token === 'good' ? { hub, session: { token } } : undefined,
  );
  app.get('/sign-in', (_, reply) => {
    setCookie(reply, 'session', 'abc');
    reply.send();
  });
  const { url, close } = await listen(app);
  onTestFinished(close);
  const call = (path, headers = signedIn, body?) =>
    fetch(url + path, { method: body ? 'POST' : 'GET', headers, body });
  return { url, hub, call };
}

const failure = async (response) => [response.status, (await response.json()).error.message];

test('a handler gets what admission gave, and only after it', async () => {
  const { call } = await start({ getSession: ({ user }) => ({ isFoundation: user === 'kim' }) });
  expect(await (await call('/ui/uic/v3/session')).json()).toEqual({ isFoundation: true });
  expect(await failure(await call('/ui/uic/v3/session', {}))).toEqual([401, 'Who is this?']);
});

test('an extension that is not on offer, and an unknown path, are 404s', async () => {
  const { call } = await start({});
  expect(await failure(await call('/ui/ext/v1/indicators/lookups/1'))).toEqual([
    404,
    expect.stringContaining('is not on offer'),
  ]);
  expect(await failure(await call('/nothing?a=1'))).toEqual([
    404,
    'There is nothing at GET /nothing.',
  ]);
});

test('an answer that breaks the contract is a 500 that names the field, and is logged', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const { call } = await start({ getSession: async () => ({}) });
  expect(await failure(await call('/ui/uic/v3/session'))).toEqual([
    500,
    expect.stringContaining('body.isFoundation is missing'),
  ]);
  expect(log).toHaveBeenCalledOnce();
});

test.each([
  [true, () => '8080'],
  [false, (url) => new URL(url).port],
])(
  'behindProxy: %s decides whether a forwarded host names the cookie',
  async (behindProxy, port) => {
    const { url, call } = await start({}, { behindProxy });
    const { headers } = await call('/sign-in', { 'x-forwarded-host': 'console.example:8080' });
    expect(headers.get('set-cookie')).toBe(
      `parapet_session_${port(url)}=abc; Path=/; HttpOnly; SameSite=Lax`,
    );
  },
);

test('an upload may pass the limit on JSON, but not the checks before it', async () => {
  let bytes = 0;
  const { call } = await start({
    async uploadSource({ body }) {
      for await (const chunk of body) bytes += chunk.length;
    },
  });
  expect((await call(UPLOAD, { ...asFile, 'x-session-token': 'bad' }, large)).status).toBe(401);
  expect(
    await failure(await call(UPLOAD, { ...signedIn, 'content-type': 'text/plain' }, 'a')),
  ).toEqual([400, 'body must be sent as application/octet-stream (content).']);
  expect((await call('/ui/ext/v1/sources', asFile, 'no name')).status).toBe(400);
  expect(bytes).toBe(0);
  expect((await call(UPLOAD, asFile, large)).status).toBe(204);
  expect(bytes).toBe(large.length);
});

test('a handler that gives up on an upload is heard, and the sender can finish', async () => {
  const full = new Writable({
    write: (_, __, done) => done(new HttpError(413, 413, 'Too large.')),
  });
  const { url } = await start({ uploadSource: ({ body }) => pipeline(body, full) });
  const upload = request(url + UPLOAD, { method: 'POST', headers: asFile }).end(large);
  const [[response]] = await Promise.all([once(upload, 'response'), once(upload, 'finish')]);
  expect(response.statusCode).toBe(413);
  upload.on('error', () => undefined).destroy();
});

test('an upload that is broken off fails in its handler, and never looks complete', async () => {
  const seen = [];
  const { url } = await start({
    async uploadSource({ body }) {
      body.once('data', () => seen.push('data'));
      await once(body, 'end').catch(({ code }) => seen.push(code));
    },
  });
  const upload = request(url + UPLOAD, { method: 'POST', headers: asFile });
  upload.on('error', () => undefined).write('half');
  await expect.poll(() => seen, { timeout: 15_000 }).toEqual(['data']);
  upload.destroy();
  await expect.poll(() => seen, { timeout: 15_000 }).toEqual(['data', 'ECONNRESET']);
});

test('the live channel sends to the holders of a token, and closes on the others', async () => {
  const { url, hub } = await start({});
  async function connect(token) {
    const socket = new WebSocket(url.replace('http', 'ws') + LIVE_PATH);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'auth', token }));
    return socket;
  }
  expect((await once(await connect('bad'), 'close'))[0]).toBe(4401);
  const socket = await connect('good');
  await once(socket, 'message');
  expect(hub.send({ type: 'clock' })).toBe(1);
  expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ type: 'clock', serverTime: 7 });
});
