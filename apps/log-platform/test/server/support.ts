import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { parapet } from '../../../cli/test/parapet';
import { openPlatform } from '../../src/platform';
import { startServer } from '../../src/server/start';

export const TOKEN = 'an-administrators-token';
export const AS_ADMINISTRATOR = { 'x-session-token': TOKEN };

export const moveClock = (minutes) =>
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });

/** The headers of the browser that got this answer. */
export function browserWith({ cookies }) {
  const set = cookies.filter((cookie) => !cookie.endsWith('='));
  const token = set.find((cookie) => cookie.startsWith('parapet_token')).split('=')[1];
  return { cookie: set.join('; '), 'x-session-token': token };
}

/** A platform with a console of one page, on a workspace that is empty unless given `logs`. */
export async function runPlatform(options = { token: TOKEN }, prepare = undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  const consoleDir = join(folder, 'console');
  mkdirSync(join(consoleDir, 'assets'), { recursive: true });
  writeFileSync(join(consoleDir, 'index.html'), 'the console');

  async function start(port = 0) {
    const platform = await openPlatform(join(folder, 'case-17'));
    if (port === 0) await prepare?.(platform);
    return { platform, ...(await startServer(platform, { port, consoleDir, ...options })) };
  }
  async function stop() {
    await running.close();
    await running.platform.close();
  }
  if (options.logs) parapet('import', options.logs, '--workspace', join(folder, 'case-17'));
  let running = await start();
  const { url } = running;

  /** Unlike `fetch`, it sends any Host and adds no header of its own. */
  async function send(address, { method = 'GET', headers = {}, body, form } = {}) {
    const { pathname, search } = new URL(address, url);
    const type = (body ?? form) && {
      'content-type': form ? 'application/x-www-form-urlencoded' : 'application/json',
    };
    const payload = form ? `${new URLSearchParams(form)}` : body && JSON.stringify(body);
    const sent = request(url + pathname + search, {
      method,
      headers: { ...type, ...headers },
      agent: false,
    });
    const [answer] = await once(sent.end(payload), 'response');
    const content = await text(answer);
    return {
      status: answer.statusCode,
      headers: answer.headers,
      text: content,
      json: () => JSON.parse(content),
      cookies: (answer.headers['set-cookie'] ?? []).map((line) => line.split(';')[0]),
    };
  }

  return {
    url,
    send,
    platform: () => running.platform,
    newLink: (name?) => running.newLink(name),
    /** The headers of a browser that has opened a link. */
    signIn: async (name?) => browserWith(await send(running.newLink(name))),
    isSignedIn: async (headers) => (await send('/ui/uic/v3/auth', { headers })).status === 200,
    async joinChannel(headers, token?) {
      token ??= (await send('/ui/uic/v3/notifications/counts', { headers })).json().token;
      const socket = this.openSocket();
      const messages = on(socket, 'message');
      const closed = once(socket, 'close').then(([code]) => code);
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'auth', token }));
      return { token, closed, next: async () => JSON.parse((await messages.next()).value[0]) };
    },
    openSocket(headers = {}) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/ui/uic/v3/live`, { headers });
      onTestFinished(() => void socket.on('error', () => undefined).terminate());
      return socket;
    },
    async restart(changed = {}) {
      options = { ...options, ...changed };
      await stop();
      running = await start(Number(new URL(url).port));
    },
    async close() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
