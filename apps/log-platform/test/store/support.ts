import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { openWorkspace, STORE } from '../../../cli/test/open-workspace';

export const [NODE] = STORE.split(',');

/** Runs the built command without blocking this process, which may be its gate. */
export function run(args, env = {}) {
  const child = spawn(process.execPath, [resolve('dist/cli.js'), ...args], {
    env: { ...process.env, ...env },
  });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const result = ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status }));
  return Object.assign(result, { child });
}

/** `store` is an address, or '' for what the workspace has. */
export async function open(workspace, store, args = []) {
  const server = await openWorkspace(workspace, args, { store });
  onTestFinished(() => server.stop());
  return server;
}

/**
 * Stands before the cluster. Its `intercept` gets a call and a way to pass it on, and gives the
 * answer; or nothing, to cut the connection.
 */
export async function gate() {
  const own = { intercept: (call, pass) => pass(call) };
  async function pass({ method, url, body }) {
    const response = await fetch(NODE + url, {
      method: method === 'GET' && body ? 'POST' : method,
      headers: { 'content-type': 'application/json' },
      body: body || undefined,
    });
    return { status: response.status, json: await response.json() };
  }
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    const body = await buffer(request).catch(() => undefined);
    const answer = body && (await own.intercept({ method, url, body: String(body) }, pass));
    if (!answer) return request.socket.destroy();
    response.writeHead(answer.status, { 'content-type': 'application/json' });
    response.end(JSON.stringify(answer.json));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const { intercept: open } = own;
  return Object.assign(own, {
    url: `http://127.0.0.1:${server.address().port}`,
    shut: () => (own.intercept = () => undefined),
    open: () => (own.intercept = open),
  });
}

export const hunted = (server, q, more = {}) =>
  server.get(`hunt/events?${new URLSearchParams({ q, ...more })}`);
