import { menuQuery } from '#services/account/account';
import { queryClient } from '#services/api/query-client';
import { keepCustomer } from '#services/navigation/keep-customer';
import { links } from '#routes/links';
import { matchRoute, type Route } from '#routes/table';
import { allowedMenuIds, denial } from '@parapet/domain/session/access';
import { createPath, redirect, replace, type LoaderFunctionArgs } from 'react-router';
import { storedMenuIds } from '../remembered';

/** An address that the history already holds is replaced, so that Back is no trap. */
const leave = (from: URL, to: string) =>
  (from.pathname === location.pathname ? replace : redirect)(to);

async function turnAway(from: URL, route: Route | undefined): Promise<Response | null> {
  const stored = storedMenuIds();
  const menu = await queryClient.ensureQueryData(menuQuery);
  const denied = denial(route?.menuKey, allowedMenuIds(menu), stored);
  if (!denied) return null;
  return leave(from, createPath(keepCustomer(links.accessDenied(denied), from.search)));
}

/** The loader of a row: it sends whoever may not open the page to Access denied. */
export const guard =
  (route: Route) =>
  ({ url }: LoaderFunctionArgs) =>
    turnAway(url, route);

/** Redirects, keeping the query and hash. The target's own query wins. */
export async function forward(from: URL, target: string): Promise<Response> {
  const { pathname, searchParams } = new URL(target, from);
  const params = new URLSearchParams(from.search);
  searchParams.forEach((value, name) => params.set(name, value));
  // Checked here, since a second redirect could not tell that the first one was replacing.
  const refusal = await turnAway(from, matchRoute(pathname));
  return refusal ?? leave(from, createPath({ pathname, search: `?${params}`, hash: from.hash }));
}
