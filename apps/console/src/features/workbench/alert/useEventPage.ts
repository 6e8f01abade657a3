import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { useUrlState } from '#services/lists/useUrlState';
import type { Schemas } from '@parapet/api-contract';

/** As many as the alert's own timeline holds, which is therefore the first page. */
export const EVENTS_A_PAGE = 100;

/** The page of an alert's events that the URL asks for. */
export function useEventPage(alert: Schemas['Alert']) {
  const { id, timeline, matchCount, missingEvents = 0 } = alert;
  const { offset: asked, turnTo } = useUrlState(EVENTS_A_PAGE);
  const isPaged = useHasExtension('events') && timeline.length === EVENTS_A_PAGE;
  const readPage = (offset: number, limit: number) => ({
    params: { path: { id }, query: { offset, limit } },
  });

  const counted = api.useQuery('get', '/ui/ext/v1/alerts/{id}/events', readPage(0, 1), {
    enabled: isPaged && matchCount === undefined,
  });
  const stated = matchCount === undefined ? counted.data?.total : matchCount - missingEvents;
  const total = (isPaged ? stated : undefined) ?? timeline.length;
  const lastOffset = isPaged
    ? Math.floor(Math.max(0, total - 1) / EVENTS_A_PAGE) * EVENTS_A_PAGE
    : 0;

  const offset = Math.min(asked, lastOffset);
  const later = api.useQuery(
    'get',
    '/ui/ext/v1/alerts/{id}/events',
    readPage(offset, EVENTS_A_PAGE),
    { enabled: offset > 0, staleTime: 0, select: ({ items }) => items },
  );

  const { data, error, isFetching, dataUpdatedAt, refetch } = later;
  return {
    query: { data: offset > 0 ? data : timeline, error, isFetching, dataUpdatedAt, refetch },
    offset,
    total,
    lastOffset,
    goTo: turnTo,
  };
}
