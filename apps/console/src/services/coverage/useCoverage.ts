import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { queryClient, refreshSoon } from '#services/api/query-client';
import { onLiveMessage, matches } from '#services/live/messages';
import type { paths } from '@parapet/api-contract';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';

/** The live channel may be down, so a running import is also asked about. */
const POLL_MS = 5_000;

/** Answers that new or removed events make untrue. */
const FROM_EVENTS: (keyof paths)[] = [
  '/ui/ext/v1/sources',
  '/ui/ext/v1/feeds',
  '/ui/ext/v1/overview',
  '/ui/ext/v1/shift',
  '/ui/ext/v1/alerts',
  '/ui/ext/v1/alert-groups',
  '/ui/ext/v1/alerts/{id}',
  '/ui/ext/v1/alerts/{id}/events',
  '/ui/ext/v1/alert-histogram',
  '/ui/ext/v1/search',
  '/ui/ext/v1/endpoints',
  '/ui/ext/v1/hunt/fields',
];

/** These read every event, so they wait for the end of an import. */
const FROM_ALL_EVENTS: (keyof paths)[] = [
  '/ui/ext/v1/search/events',
  '/ui/ext/v1/incidents',
  '/ui/ext/v1/hunt/events',
  '/ui/ext/v1/hunt/counts',
  '/ui/ext/v1/rules',
  '/ui/ext/v1/rules/{id}',
  '/ui/ext/v1/rule-matrix',
  '/ui/ext/v1/rule-check',
  '/ui/ext/v1/indicators/lookups/{lookupId}',
  '/ui/ext/v1/objects/summary',
  '/ui/ext/v1/objects/evidence',
  '/ui/ext/v1/objects/events',
  '/public/ves/v1/bigtable-endpoints/{id}',
  '/public/svp/v2/object/useraccount/query',
  '/public/svp/v2/object/file/query',
  '/public/svp/v2/object/url/query',
  '/public/svp/v2/object/domain/query',
  '/public/svp/v2/object/ip/query',
  '/public/ssb/api/v3/artifact/analysisResults',
];

/** A call under way is left to finish: on a busy platform, restarting it would starve it. */
const refresh = (stale: (keyof paths)[], { cancelRefetch = false } = {}) =>
  queryClient.invalidateQueries(
    { predicate: ({ queryKey }) => stale.some((path) => path === queryKey[1]) },
    { cancelRefetch },
  );

const readCoverage = api.queryOptions('get', '/ui/ext/v1/coverage');

export const coverageQuery: typeof readCoverage = {
  ...readCoverage,
  async queryFn(context) {
    const before = queryClient.getQueryData(readCoverage.queryKey);
    const coverage = await readCoverage.queryFn(context);
    // Else "nothing found" from before would stand beside the count of what is there now.
    if (before && JSON.stringify(before) !== JSON.stringify(coverage)) {
      void refresh(FROM_EVENTS, { cancelRefetch: !coverage.importing });
      if (!coverage.importing) void refresh(FROM_ALL_EVENTS, { cancelRefetch: true });
    }
    return coverage;
  },
};

const followImports = () =>
  onLiveMessage((message) => {
    const isNews =
      message.type === 'relay' && matches({ app: 'sources', type: 'import' }, message.event);
    // What happened before the channel first opened was not told.
    if (isNews || message.type === 'ready')
      refreshSoon('/ui/ext/v1/coverage', '/ui/ext/v1/sources');
  });

/** What the platform has to search, kept current. It has no data without the `sources` extension. */
export function useCoverage({ isNeeded = true } = {}) {
  const enabled = useHasExtension('sources') && isNeeded;
  useEffect(() => (enabled ? followImports() : undefined), [enabled]);
  return useQuery({
    ...coverageQuery,
    enabled,
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (state.data?.importing || state.error ? POLL_MS : false),
  });
}
