import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { TOKEN } from '../../../cli/test/open-workspace';

export const eventually = (read) => expect.poll(read, { timeout: 45_000, interval: 50 });

export async function ingest(server, body, { query = '', ...headers } = {}) {
  const answer = await fetch(`${server.url}/ingest${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}`, ...headers },
    body,
  });
  return {
    status: answer.status,
    retryAfter: answer.headers.get('retry-after'),
    ...(await answer.json()),
  };
}

export const eventCount = async (server) => (await server.get('coverage')).events;
export const sourcesOf = async (server) => (await server.get('sources?sort=path')).items;
export const alertsOf = async (server) => (await server.get('alerts?limit=100')).items;
export const bellOf = async (server) =>
  (await server.get('/ui/uic/v3/notifications/languages/en')).notifications;

/** A syslog line, some seconds into the day. */
export const line = (second, message = `message ${second}`) =>
  `${new Date(Date.UTC(2024, 4, 6, 8, 0, second)).toISOString()} web1 app[7]: ${message}\n`;
export const lines = (from, to) =>
  Array.from({ length: to - from }, (_, index) => line(from + index)).join('');

/** A webhook's receiver on this machine. It answers with `status`, and keeps what it has accepted. */
export async function startReceiver() {
  const receiver = { url: '', status: 200, taken: [] };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (receiver.status === 200) receiver.taken.push({ headers: request.headers, body });
    response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hooks/s3cret` });
}
