import { api } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import type { Schemas } from '@parapet/api-contract';
import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { treeRows, type Branch, type Node } from './rows';
import { useTreeAddress } from './useTreeAddress';

const PAGE = 1000;

/** Each answer may open further branches, so the walk over the cache says what to ask for. */
export function useTreeRows(lineage: Schemas['ProcessLineage']) {
  const { filter, isOpen } = useTreeAddress();
  const [pageCounts, setPageCounts] = useState<Record<string, number>>({});

  const scopeOf = ({ id }: Node) => ({ processId: id, ...(id === lineage.process.id && filter) });
  const keyOf = (parent: Node) => JSON.stringify(scopeOf(parent));
  const pagesOf = (parent: Node) =>
    Array.from({ length: pageCounts[keyOf(parent)] ?? 1 }, (_, page) =>
      api.queryOptions('get', '/ui/ext/v1/hunt/process-children', {
        params: { query: { ...scopeOf(parent), offset: page * PAGE, limit: PAGE } },
      }),
    );

  const wanted: ReturnType<typeof pagesOf> = [];
  function branchOf(parent: Node): Branch {
    const pages = pagesOf(parent);
    wanted.push(...pages);
    const states = pages.map(({ queryKey }) =>
      queryClient.getQueryState<Schemas['ProcessPage']>(queryKey),
    );
    const children = states.flatMap((each) => each?.data?.items ?? []);
    const total = states.findLast((each) => each?.data)?.data?.total;
    if (states.some((each) => each?.error && each.fetchStatus === 'idle'))
      return { children, total, state: 'failed' };
    if (states.some((each) => !each?.data)) return { children, total, state: 'loading' };
    return { children, total, state: pages.length * PAGE < (total ?? 0) ? 'more' : 'whole' };
  }
  const rows = treeRows(lineage, { branchOf, isOpen });
  useQueries({ queries: wanted.map((page) => ({ ...page, notifyOnChangeProps: 'all' as const })) });

  return {
    rows,
    /** How many of its own process's children pass the filter. */
    matches: queryClient.getQueryData<Schemas['ProcessPage']>(
      pagesOf(lineage.process)[0]?.queryKey ?? [],
    )?.total,
    readMore: (parent: Node) =>
      setPageCounts((counts) => ({ ...counts, [keyOf(parent)]: pagesOf(parent).length + 1 })),
    retry(parent: Node) {
      for (const { queryKey } of pagesOf(parent)) void queryClient.refetchQueries({ queryKey });
    },
  };
}
