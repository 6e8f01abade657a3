import type { Schemas } from '@parapet/api-contract';
import type { Span } from '@parapet/domain/time/period';
import { useMemo } from 'react';
import { huntApi } from '#services/api/hunt-client';

const PAGE = 100;
/** More than anyone reads by scrolling. An export has them all. */
export const MOST_ROWS = 10_000;

/** Which events a hunt is about. */
export interface Scope extends Partial<Span> {
  q: string;
}

export type Matches = ReturnType<typeof useMatches>;

export function useMatches(scope: Scope, order: 'asc' | 'desc') {
  const query = huntApi.useInfiniteQuery(
    'get',
    '/ui/ext/v1/hunt/events',
    { params: { query: { ...scope, order, limit: PAGE } } },
    {
      pageParamName: 'offset',
      initialPageParam: 0,
      getNextPageParam: ({ total }: Schemas['HuntPage'], pages: unknown[]) =>
        pages.length * PAGE < Math.min(total, MOST_ROWS) ? pages.length * PAGE : undefined,
    },
  );
  const pages = query.data?.pages;
  // An import between two pages shifts the second, which then repeats some rows.
  const rows = useMemo(
    () => [
      ...new Map(pages?.flatMap(({ items }) => items).map((row) => [row.eventId, row])).values(),
    ],
    [pages],
  );
  return { query, rows, first: pages?.[0] };
}
