import { once } from 'node:events';
import { createClient } from '@parapet/api-contract';
import { expect, test } from 'vitest';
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
