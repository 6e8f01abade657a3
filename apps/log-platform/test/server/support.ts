import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openPlatform } from '../../src/platform';
import { startServer } from '../../src/server/start';

export const TOKEN = 'an-administrators-token';
export const AS_ADMINISTRATOR = { 'x-session-token': TOKEN };

/** A platform on an empty workspace, with a console of one page. */
export async function runPlatform(options = { token: TOKEN }) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  const consoleDir = join(folder, 'console');
  mkdirSync(join(consoleDir, 'assets'), { recursive: true });
  writeFileSync(join(consoleDir, 'index.html'), 'the console');

  async function start(port = 0) {
    const platform = await openPlatform(join(folder, 'case-17'));
    return { platform, ...(await startServer(platform, { port, consoleDir, ...options })) };
  }
  async function stop() {
    await running.close();
    await running.platform.close();
  }
  let running = await start();
  const { url } = running;

  /** Unlike `fetch`, it sends any Host and adds no header of its own. */
  async function send(address, { method = 'GET', headers = {}, body } = {}) {
    const { pathname, search } = new URL(address, url);
    const type = body && { 'content-type': 'application/json' };
    const sent = request(url + pathname + search, {
      method,
      headers: { ...type, ...headers },
      agent: false,
    });
    const [answer] = await once(sent.end(body && JSON.stringify(body)), 'response');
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
    newLink: () => running.newLink(),
    /** The headers of a browser that has opened a link. */
    async signIn() {
      const { cookies } = await send(running.newLink());
      const token = cookies.find((cookie) => cookie.startsWith('parapet_token')).split('=')[1];
      return { cookie: cookies.join('; '), 'x-session-token': token };
    },
    openSocket(headers = {}) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/ui/uic/v3/live`, { headers });
      onTestFinished(() => void socket.on('error', () => undefined).terminate());
      return socket;
    },
    async restart() {
      await stop();
      running = await start(Number(new URL(url).port));
    },
    async close() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
