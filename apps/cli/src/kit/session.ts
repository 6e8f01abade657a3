import { operations, successStatus, type Operation } from '@parapet/api-contract/operations';
import type { PersonInfo } from '@parapet/mock-platform';
import { createClient, type StrictClient } from '../package/client';
import type { Api } from './operation-types';
import type { Session } from './types';

interface Input {
  path?: object;
  query?: object;
  headers?: object;
}

const asFile = (headers?: object) => ({
  headers: { 'content-type': 'application/octet-stream', ...headers },
  bodySerializer: (body: unknown) => body,
});

const PARTS = ['path', 'query', 'body', 'headers', 'signal'];

/** Tests often run with no type check, and the call would go out without what was meant. */
function checkInput({ id, path }: Operation, input: Input) {
  const stray = Object.keys(input).find((key) => !PARTS.includes(key));
  if (stray !== undefined) {
    throw new TypeError(`${id} takes {${PARTS.join(', ')}}. Put "${stray}" in one of them.`);
  }
  const given: Record<string, unknown> = { ...input.path };
  for (const [, name = ''] of path.matchAll(/\{(.+?)\}/g)) {
    if ((given[name] ?? '') === '') throw new TypeError(`${id} needs path.${name}.`);
  }
}

function caller(client: StrictClient, operation: Operation) {
  const send = client[operation.method] as (
    url: string,
    init: object,
  ) => Promise<{ data: unknown }>;
  const parseAs = operation.responses[successStatus(operation)] ? 'json' : 'blob';
  return async (input: Input = {}) => {
    checkInput(operation, input);
    const { path, query, ...init } = input;
    const file = operation.upload && asFile(init.headers);
    return (await send(operation.path, { params: { path, query }, parseAs, ...init, ...file }))
      .data;
  };
}

export function openSession(
  worldUrl: string,
  { token, userName }: Pick<PersonInfo, 'userName'> & { token: string },
  targetCustomer?: string,
): Session {
  const client = createClient({ baseUrl: new URL(worldUrl).origin, token, targetCustomer });
  const api = Object.fromEntries(operations.map((each) => [each.id, caller(client, each)]));
  return {
    userName,
    token,
    client,
    api: api as Record<keyof Api, unknown> as Api,
    signInUrl: (next = '/') =>
      `${worldUrl}/sign-in?${new URLSearchParams({ next, person: userName })}`,
  };
}
