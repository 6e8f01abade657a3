import type { paths } from '@parapet/api-contract';
import {
  hashKey,
  MutationCache,
  QueryCache,
  QueryClient,
  type FetchQueryOptions,
  type QueryKey,
} from '@tanstack/react-query';
import { targetCustomer } from './credentials';
import { handleFailure } from './failures';

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) =>
      handleFailure(error, {
        prefetch: query.meta?.prefetch === true && !query.isActive(),
        startUp: query.state.data === undefined,
        forPage: query.meta?.forPage === true,
      }),
  }),
  mutationCache: new MutationCache({ onError: (error) => handleFailure(error) }),
  defaultOptions: {
    queries: {
      // One customer's answers must never show under another's name.
      queryKeyHashFn: (key) => hashKey([targetCustomer(String(key[1])), ...key]),
      staleTime: 30_000,
      retry: false,
      refetchOnWindowFocus: false,
      // Offline calls fail with a reason instead of waiting unseen.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

/** Refetches what is on screen from these paths, whatever its parameters. */
export const invalidate = (...stale: (keyof paths)[]) =>
  queryClient.invalidateQueries({
    predicate: ({ queryKey }) => stale.some((path) => path === queryKey[1]),
  });

/** Fetches ahead of a click. A failure here is silent, and never redirects. */
export function prefetch<Data, Failure, Key extends QueryKey>(
  options: FetchQueryOptions<Data, Failure, Data, Key>,
): void {
  // Its next showing asks again. An answer fetched now, as the focus returns, would stand in for that.
  if (queryClient.getQueryState(options.queryKey)?.isInvalidated) return;
  void queryClient.prefetchQuery({ ...options, meta: { prefetch: true } });
}
