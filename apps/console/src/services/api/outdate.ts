import type { Query, QueryClient } from '@tanstack/react-query';

/** A burst of news costs one refetch. */
const GATHER_MS = 500;

/**
 * Gives the way to mark answers as out of date. Those on screen are read again shortly, and the
 * others when they are next shown.
 */
export function createOutdate(queryClient: QueryClient) {
  const due = new Set<Query>();
  /** Their answers were on the way when the news came, and may be older than it. */
  const overtaken = new Set<Query>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refetch() {
    // A call under way is left to finish: on a busy platform, restarting it would starve it.
    const idle = new Set([...due].filter(({ state }) => state.fetchStatus === 'idle'));
    for (const query of idle) {
      due.delete(query);
      if (overtaken.delete(query)) query.invalidate();
    }
    void queryClient.refetchQueries({
      type: 'active',
      predicate: (query) => idle.has(query) && query.state.isInvalidated,
    });
    timer = due.size > 0 ? setTimeout(refetch, GATHER_MS) : undefined;
  }

  return (predicate: (query: Query) => boolean): void => {
    for (const query of queryClient.getQueryCache().findAll({ predicate })) {
      query.invalidate();
      due.add(query);
      if (query.state.fetchStatus !== 'idle') overtaken.add(query);
    }
    timer ??= setTimeout(refetch, GATHER_MS);
  };
}
