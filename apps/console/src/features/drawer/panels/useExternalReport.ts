import { client } from '#services/api/client';
import type { PathParams } from '@parapet/api-contract';
import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';

const PATH = '/public/svp/v2/object/vt/report/{type}/{id}';
const KEPT_MS = 60 * 60_000;

// One key for both values of `refresh`, so that the fresh report is the one kept.
const lookup = (path: PathParams<'getExternalReport'>, refresh: 0 | 1) =>
  queryOptions({
    queryKey: ['get', PATH, path],
    // Never cancelled: the quota is spent by then, and coming back would spend it again.
    queryFn: async () => {
      const { data } = await client.GET(PATH, { params: { path, query: { refresh } } });
      return data?.data;
    },
    gcTime: KEPT_MS,
  });

/**
 * Each lookup can cost quota: the first showing makes one, or `ask` if it `waitsForClick`, and
 * after that only `refresh` does.
 */
export function useExternalReport(path: PathParams<'getExternalReport'>, waitsForClick: boolean) {
  const queryClient = useQueryClient();
  const report = useQuery({
    ...lookup(path, 0),
    enabled: !waitsForClick,
    // Unlike `Infinity`, this also holds when the whole cache is invalidated or the network returns.
    staleTime: 'static',
    retryOnMount: false,
  });
  const refresh = () => void queryClient.prefetchQuery({ ...lookup(path, 1), staleTime: 0 });
  const ask = () => void queryClient.prefetchQuery(lookup(path, 0));
  return { report, ask, refresh };
}
