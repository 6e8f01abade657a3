import { useMenu } from '#services/account/account';
import type { Route } from '#routes/table';
import { findEntry } from '@parapet/domain/session/access';
import { createContext, use, useMemo } from 'react';

/** The matched row alone: the router's matches are new for each sort, and would redraw the menu. */
export const CurrentRoute = createContext<Route | undefined>(undefined);

/** The open page's row in the route table, and its entry and parent in the menu if it has them. */
export function useCurrentPage() {
  const route = use(CurrentRoute);
  const menu = useMenu();
  return useMemo(
    () => ({ route, ...findEntry(menu, route?.menuKey ?? route?.listedUnder) }),
    [route, menu],
  );
}
