import type { Schemas } from '@parapet/api-contract';
import type { Server } from './servers';

export interface Request {
  method: 'GET' | 'POST';
  path: string;
  body?: string;
}

/** A measured operation. */
export interface Call {
  name: string;
  /** Its path as Fastify writes it. */
  route: string;
  /** The kind of object that it is about, if any. */
  kind?: Schemas['ObjectKind'];
  request: (id: string) => Request;
}

const HOSTS = '/public/ves/v1/bigtable-endpoints';
const FILE_QUERY = '/public/svp/v2/object/file/query';
const SEARCH = '/ui/ext/v1/search';
const PAGE = 1000;

export const MENU: Request = { method: 'GET', path: '/ui/uic/v3/menu' };

export const CALLS: Call[] = [
  { name: 'menu', route: MENU.path, request: () => MENU },
  {
    name: 'host detail',
    route: `${HOSTS}/:id`,
    kind: 'host',
    request: (id) => ({ method: 'GET', path: `${HOSTS}/${id}` }),
  },
  {
    name: 'file query',
    route: FILE_QUERY,
    kind: 'file',
    request: (sha1) => ({ method: 'POST', path: FILE_QUERY, body: JSON.stringify({ sha1 }) }),
  },
];

export const headersFor = ({ body }: Request, token: string, traceId = 'benchmark') => ({
  'x-session-token': token,
  'x-trace-id': traceId,
  ...(body && { 'content-type': 'application/json' }),
});

export async function answerTo(server: Server, request: Request, token = 'any') {
  const { method, path, body } = request;
  const headers = headersFor(request, token);
  const response = await fetch(server.url + path, { method, body, headers });
  const text = await response.text();
  if (!response.ok) throw new Error(`${server.name} answered ${response.status}: ${text}`);
  return text;
}

export async function newWorld(mock: Server, scenario = 'default') {
  const body = JSON.stringify({ scenario });
  const answer = await answerTo(mock, { method: 'POST', path: '/__mock/worlds', body });
  return JSON.parse(answer) as { id: string; token: string };
}

/** As many requests, each about another object where the call is about one. */
export async function requestsFor(mock: Server, token: string, call: Call, count: number) {
  if (!call.kind) return Array.from({ length: count }, () => call.request(''));
  const ids = new Set<string>();
  for (let offset = 0; offset < count; offset += PAGE) {
    const limit = Math.min(PAGE, count - offset);
    const path = `${SEARCH}?kind=${call.kind}&offset=${offset}&limit=${limit}`;
    const answer = await answerTo(mock, { method: 'GET', path }, token);
    for (const { id } of (JSON.parse(answer) as { items: Schemas['ObjectRef'][] }).items) {
      ids.add(id);
    }
  }
  if (ids.size < count) throw new Error(`The world has fewer than ${count} of kind ${call.kind}.`);
  return [...ids].map(call.request);
}
