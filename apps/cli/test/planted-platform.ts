import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { operations } from '@parapet/api-contract/operations';
import { verify } from '../src/verify/verify';
import { control } from './control';
import { fullScenario } from './full-scenario';

const patterns = operations.map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.method} ${operation.path.replace(/\{\w+\}/g, '[^/]+')}$`),
}));

export const refusal = (status) => ({ status, body: { error: { code: status, message: 'No.' } } });

/**
 * Verifies the mock through a proxy. `plant(call, pass)` answers each call with `{status, body}`;
 * `pass(changes)` gets the mock's answer. A call has `id`, `path`, `token`, and `inputs`: its query
 * and body in one object, in which `undefined` removes one. Gives the results by operation id.
 */
export async function verifyPlanted(mock, plant, { scenario = fullScenario(), ...options }) {
  const world = await control(mock, 'worlds', { scenario });

  async function answer(request) {
    const { pathname: path, searchParams: query } = new URL(request.url, mock.url);
    const { operation } =
      patterns.find(({ pattern }) => pattern.test(`${request.method} ${path}`)) ?? {};
    const sent = await text(request);
    const body = sent ? JSON.parse(sent) : undefined;
    const inputs = { ...body };
    for (const name of query.keys()) {
      inputs[name] = query.getAll(name).length > 1 ? query.getAll(name) : query.get(name);
    }
    const call = { id: operation?.id, path, inputs, token: request.headers['x-session-token'] };

    async function pass(changes = {}, token = call.token) {
      const [search, fields] = [new URLSearchParams(), {}];
      for (const [name, value] of Object.entries({ ...inputs, ...changes })) {
        const inQuery =
          !body || operation.parameters.some((one) => one.name === name && one.in === 'query');
        if (!inQuery) fields[name] = value;
        else for (const one of [value ?? []].flat()) search.append(name, one);
      }
      const response = await fetch(`${mock.url}${path}?${search}`, {
        method: request.method,
        headers: { 'content-type': 'application/json', ...(token && { 'x-session-token': token }) },
        body: body && JSON.stringify(fields),
      });
      const json = await response.json().catch(() => ({}));
      if (json.webSocketUrl) json.webSocketUrl = new URL(json.webSocketUrl, mock.url).href;
      return { status: response.status, body: json };
    }
    return (await plant(call, pass, world)) ?? pass();
  }

  const server = createServer(async (request, response) => {
    const { status, body } = await answer(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    const results = await verify({ url, token: world.token }, options);
    return Object.fromEntries(results.map((result) => [result.operation.id, result]));
  } finally {
    server.close().closeAllConnections();
    await fetch(`${mock.url}/__mock/worlds/${world.id}`, { method: 'DELETE' });
  }
}

/** A plant that changes each successful answer's body in place. */
export const edit = (change) => async (call, pass) => {
  const answer = await pass();
  if (answer.status === 200) change(answer.body, call);
  return answer;
};

/** Limits a plant to one operation. */
export const on =
  (id, plant) =>
  (call, ...rest) =>
    call.id === id ? plant(call, ...rest) : undefined;

export const failuresIn = (results) =>
  Object.values(results)
    .filter(({ outcome }) => outcome === 'failed')
    .map(({ operation, reasons }) => `${operation.id}: ${reasons.join(' ')}`);

export const judged = ({ judgements }, verdict) =>
  judgements.filter(({ is }) => is === verdict).map(({ check }) => check);
