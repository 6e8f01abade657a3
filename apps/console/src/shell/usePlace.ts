import { useMenu } from '#services/account/account';
import { matchRoute } from '#routes/table';
import { findEntry } from '@parapet/domain/session/access';
import { createContext, use, useMemo } from 'react';

/** The path alone, so that a new query, such as a sort, does not draw the menu again. */
export const Pathname = createContext('/');

/** Where the user is: the route, and its entry and parent in the menu if it has them. */
export function usePlace() {
  const pathname = use(Pathname);
  const menu = useMenu();
  return useMemo(() => {
    const route = matchRoute(pathname);
    return { route, ...findEntry(menu, route?.menuKey) };
  }, [pathname, menu]);
}
