import { ApiError, type paths } from '@parapet/api-contract';
import {
  hashKey,
  MutationCache,
  QueryCache,
  QueryClient,
  type FetchQueryOptions,
  type MutationOptions,
  type QueryKey,
} from '@tanstack/react-query';
import { tellOtherTabs } from '#services/session/tabs';
import { targetCustomer } from './credentials';
import { handleFailure } from './failures';
import { createOutdate } from './outdate';

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) =>
      handleFailure(error, {
        prefetch: query.meta?.prefetch === true && !query.isActive(),
        startUp: query.state.data === undefined,
        forPage: query.meta?.forPage === true,
      }),
  }),
  mutationCache: new MutationCache({
    onSuccess: (_data, _variables, _result, { options }) => afterWrite(options),
    onError(error, _variables, _result, { options }) {
      handleFailure(error);
      // A write whose answer was lost may have been made, and a conflict tells of someone else's.
      if (error instanceof ApiError && [0, 409].includes(error.status)) afterWrite(options);
    },
  }),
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

export const outdate = createOutdate(queryClient);

/** Like `invalidate`, for news that may come in bursts. */
export const refreshSoon = (...stale: (keyof paths)[]) =>
  outdate(({ queryKey }) => stale.some((path) => path === queryKey[1]));

/** Some of the shell's own calls must be made only once, and a hunt runs only when it is told to. */
const ON_REQUEST = /^\/ui\/(uic\/|ext\/v1\/hunt\/(events|counts)$)/;

const isOfView = (path: string) => path.startsWith('/') && !ON_REQUEST.test(path);

/** For when anything that a page or a drawer shows may have changed. */
export const refreshViews = () => outdate(({ queryKey }) => isOfView(String(queryKey[1])));

/** No write has to know every list, count and drawer that shows what it changed. */
function afterWrite({ meta }: Pick<MutationOptions, 'meta'>): void {
  if (meta?.onlyReads === true) return;
  refreshViews();
  tellOtherTabs({ type: 'wrote' });
}

/** Fetches ahead of a click. A failure here is silent, and never redirects. */
export function prefetch<Data, Failure, Key extends QueryKey>(
  options: FetchQueryOptions<Data, Failure, Data, Key>,
): void {
  // Its next showing asks again. An answer fetched now, as the focus returns, would stand in for that.
  if (queryClient.getQueryState(options.queryKey)?.isInvalidated) return;
  void queryClient.prefetchQuery({ ...options, meta: { prefetch: true } });
}
