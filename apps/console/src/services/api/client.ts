import { createClient } from '@parapet/api-contract';
import createQueryHooks from 'openapi-react-query';
import { sessionToken, targetCustomer } from './credentials';
import { useWrite } from './useWrite';

/** For calls outside the query cache. Their failures do not reach `handleFailure` by themselves. */
export const client = createClient({ token: sessionToken, targetCustomer });

const hooks = createQueryHooks(client);

type Request = (method: string, path: string, init: object) => Promise<{ data?: unknown }>;

function useApiWrite(method: string, path: string, options?: object) {
  return useWrite({
    ...options,
    async send(init: { headers?: object } | undefined, retryKey) {
      const headers = { ...retryKey, ...init?.headers };
      return (await (client.request as Request)(method, path, { ...init, headers })).data;
    },
  });
}

/** Its `useMutation` is a `useWrite`, typed by the contract. */
export const api = { ...hooks, useMutation: useApiWrite as typeof hooks.useMutation };
