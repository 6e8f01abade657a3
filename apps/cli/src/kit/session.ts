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

function caller(client: StrictClient, operation: Operation) {
  const send = client[operation.method] as (
    url: string,
    init: object,
  ) => Promise<{ data: unknown }>;
  const parseAs = operation.responses[successStatus(operation)] ? 'json' : 'blob';
  return async ({ path, query, ...init }: Input = {}) => {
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
