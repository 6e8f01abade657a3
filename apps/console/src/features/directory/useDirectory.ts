import { useAuth } from '#services/account/account';
import { BuiltInPaths, moduleFor } from '#services/frames/modules';
import { routeTitle, useExternalUrl, useMayOpen } from '#services/account/menu';
import { matchRoute, ROUTES, type Route } from '#routes/table';
import { REDIRECTS } from '#routes/table-redirects';
import { use } from 'react';
import { parsePath } from 'react-router';

export const STATES = [
  'builtIn',
  'module',
  'external',
  'redirect',
  'notConnected',
  'denied',
] as const;

export interface Listing {
  path: string;
  title: string;
  /** For a redirect, the route that it leads to. */
  route: Route;
  state: (typeof STATES)[number];
}

/** Every row of the route table, with what this user would find behind it. */
export function useDirectory(): Listing[] {
  const auth = useAuth();
  const builtIn = use(BuiltInPaths);
  const mayOpen = useMayOpen();
  const externalUrl = useExternalUrl();

  function stateOf(route: Route): Listing['state'] {
    if (!mayOpen(route.path)) return 'denied';
    if (route.external) return externalUrl(route) ? 'external' : 'notConnected';
    if (moduleFor(auth, route.path)) return 'module';
    return route.path === '/' || builtIn.includes(route.path) ? 'builtIn' : 'notConnected';
  }

  const pages = ROUTES.map((route) => ({
    path: route.path,
    title: routeTitle(route),
    route,
    state: stateOf(route),
  }));
  const redirects = Object.entries(REDIRECTS).flatMap(([path, target]) => {
    const route = matchRoute(parsePath(target).pathname ?? '');
    return route ? { path, title: routeTitle(route), route, state: 'redirect' as const } : [];
  });
  return [...pages, ...redirects];
}
