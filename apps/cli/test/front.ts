import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { createClient } from '@parapet/api-contract';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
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
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** What any server in front of a platform must do. */
export function behavesAsFront(startFront) {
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
