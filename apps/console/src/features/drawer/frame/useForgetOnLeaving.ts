import { useQueryClient, type Query } from '@tanstack/react-query';
import { useLayoutEffect } from 'react';

/** What a view has shown is asked for again when it is next opened, however soon that is. */
export function useForgetOnLeaving(): void {
  const cache = useQueryClient().getQueryCache();
  // A layout effect starts before the view's queries subscribe, and ends before the next view's do.
  useLayoutEffect(() => {
    const shown = new Set<Pick<Query, 'invalidate'>>();
    const unsubscribe = cache.subscribe(({ type, query }) => {
      // One that is already on screen belongs to the page, or to the shell.
      if (type === 'observerAdded' && query.getObserversCount() === 1) shown.add(query);
    });
    return () => {
      unsubscribe();
      for (const query of shown) query.invalidate();
    };
  }, [cache]);
}
