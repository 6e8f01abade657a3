import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient } from '@parapet/api-contract';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { control } from './control';
import { startParapet } from './parapet';

/** A mock in its own process with one world, and `startFront`'s server before it. */
export async function behind(startFront, scenario = {}) {
  const mock = await startParapet('mock', '--quiet');
  const front = await startFront(mock.url);
  const { id, token } = await control(mock, 'worlds', { scenario });
  const client = createClient({ baseUrl: front.url, token });
  return { mock, front, token, client, world: `worlds/${id}` };
}

export async function openLiveChannel({ front, client }) {
  const { data } = await client.GET('/ui/uic/v3/notifications/counts');
  const socket = new WebSocket(new URL(data.webSocketUrl, front.url.replace('http', 'ws')));
  const received = [];
  socket.on('message', (text) => received.push(JSON.parse(text).type));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'auth', token: data.token }));
  socket.send(JSON.stringify({ type: 'ping' }));
  await expect.poll(() => received, { timeout: 15_000 }).toContain('pong');
  return { socket, received };
}

/** A platform that answers as `handler` does, until the test ends. */
export async function ownPlatform(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** What any server in front of a platform must do. */
export function behavesAsFront(startFront) {
  test('signing in from a long link leads back to that link', async () => {
    const link = `/workbench?${'open=file:0123456789abcdef&'.repeat(1500)}`;
    const platform = await ownPlatform((_, answer) =>
      answer.writeHead(302, { location: link }).end(),
    );
    const front = await startFront(platform);
    const call = request(`${front.url}/saml/ssoLogin`, { maxHeaderSize: 2 ** 17 }).end();
    const [{ statusCode, headers }] = await once(call, 'response');
    expect(statusCode).toBe(302);
    expect(new URL(headers.location, front.url).href).toBe(front.url + link);
  });

  test("a redirect to the platform's own address stays in front, and no other does", async () => {
    const platform = await ownPlatform(({ headers }, answer) =>
      answer.writeHead(302, { location: headers['x-to'] }).end(),
    );
    const front = await startFront(platform);
    async function redirected(to) {
      const options = { headers: { 'x-to': to }, redirect: 'manual' } as const;
      const { headers } = await fetch(`${front.url}/saml/ssoLogin`, options);
      return new URL(headers.get('location'), front.url);
    }
    expect((await redirected(`${platform}/a?b=c#d`)).href).toBe(`${front.url}/a?b=c#d`);
    expect((await redirected(`${platform}//other.example/`)).origin).toBe(front.url);
    expect((await redirected('https://idp.example/a')).href).toBe('https://idp.example/a');
  });

  test('plain text, Expect and Keep-Alive do not keep a call from the platform', async () => {
    const platform = await ownPlatform(async (call, answer) =>
      answer.end(`${(await text(call)).length} ${call.headers['content-type']}`),
    );
    const front = await startFront(platform);
    const type = 'text/plain; charset=utf-8';
    for (const more of [{}, { expect: '100-continue' }, { 'keep-alive': 'timeout=5' }]) {
      const headers = { 'content-type': type, connection: 'close', ...more };
      const call = request(`${front.url}/ui/uic/v3/setting/language`, { method: 'POST', headers });
      const [answer] = await once(call.end('x'.repeat(3_000_000)), 'response');
      expect(await text(answer)).toBe(`3000000 ${type}`);
    }
  });

  test("a socket brings its caller's headers", async () => {
    const platform = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => platform.close());
    await once(platform, 'listening');
    const front = await startFront(`http://127.0.0.1:${platform.address().port}`);
    const headers = { authorization: 'Bearer a', 'user-agent': 'probe', cookie: 'a=b' };
    const socket = new WebSocket(`${front.url}/ui/uic/v3/live`, { headers });
    const [[, handshake]] = await Promise.all([once(platform, 'connection'), once(socket, 'open')]);
    socket.close();
    expect(handshake.headers).toMatchObject(headers);
  });

  test('it serves the console with the same policy as the mock, and no mock route', async () => {
    const { front, mock } = await behind(startFront);
    const page = await fetch(`${front.url}/workbench/WB-1?open=file:a.b`);
    const html = await page.text();
    expect(html).toContain('<div id="root">');
    expect(page.headers.get('cache-control')).toMatch(/no-cache|max-age=0/);
    const policy = (await fetch(mock.url)).headers.get('content-security-policy');
    expect(page.headers.get('content-security-policy')).toBe(policy);

    const script = await fetch(front.url + /\/assets\/[^"]+\.js/.exec(html)[0]);
    expect(script.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(script.headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
    expect(script.headers.get('content-type')).toContain('javascript');
    await script.text();

    for (const path of ['/assets/gone-1234.js', '/__mock/', '/__mock/scenarios']) {
      const { status, headers } = await fetch(front.url + path);
      expect(status, path).toBe(404);
      expect(headers.get('cache-control') ?? '').not.toContain('immutable');
    }
    expect(await (await fetch(`${front.url}/healthz`)).json()).toEqual({ status: 'ok' });
  });

  test('an upload of any size reaches the platform while it is still being sent', async () => {
    const part = Buffer.alloc(12 * 2 ** 20);
    let received = 0;
    const platform = await ownPlatform((call, answer) => {
      call.on('data', (chunk) => (received += chunk.length));
      call.on('end', () => answer.writeHead(204).end());
    });
    const front = await startFront(platform);
    const headers = {
      'content-type': 'application/octet-stream',
      'content-length': 2 * part.length,
    };
    const upload = request(`${front.url}/ui/ext/v1/sources?name=a.evtx`, {
      method: 'POST',
      headers,
    });
    upload.write(part);
    await expect.poll(() => received, { timeout: 15_000 }).toBeGreaterThan(0);
    const [{ statusCode }] = await once(upload.end(part), 'response');
    expect([statusCode, received]).toEqual([204, 2 * part.length]);
  });

  test('it passes calls, errors and live messages on unchanged', async () => {
    const rules = [{ operation: 'GET /ui/uic/v3/menu', status: 503, times: 1 }];
    const setup = await behind(startFront, { rules });
    const { mock, client, world } = setup;
    await client.POST('/ui/uic/v3/setting/language', { body: { lang: 'de' } });
    const { data } = await client.GET('/ui/uic/v3/auth', { params: { query: { lang: 'en' } } });
    expect(data.consoleSettings.language).toBe('de');
    // A proxy that retried would hide it.
    await expect(client.GET('/ui/uic/v3/menu')).rejects.toMatchObject({ status: 503 });

    const key = 'a/b?x=1&y=5%#z ü';
    await client
      .GET('/ui/uic/v3/previewFramework/{key}', { params: { path: { key } } })
      .catch(String);
    expect(JSON.stringify(await control(mock, `${world}/journal`))).toContain(
      encodeURIComponent(key),
    );

    const { socket, received } = await openLiveChannel(setup);
    await control(mock, `${world}/live`, { type: 'remote-logout' });
    await expect.poll(() => received, { timeout: 15_000 }).toContain('remote-logout');
    socket.close();
  });
}
