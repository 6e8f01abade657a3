import type { PageHandle } from '#services/navigation/feature-routes';
import { links } from '#routes/links';
import { pathPattern, ROUTES, type Route } from '#routes/table';
import { REDIRECTS } from '#routes/table-redirects';
import { forward, guard } from '#shell/pages/access';
import { Landing, leaveUnknown, loadLanding } from '#shell/pages/Landing';
import { NotConnected } from '#shell/pages/NotConnected';
import { PageCrashed, PageLoading, ShellCrashed } from '#shell/pages/page-states';
import { RouteScreen } from '#shell/pages/RouteScreen';
import type { RouteObject, ShouldRevalidateFunction } from 'react-router';
import { pagesOf } from './built-in-pages';
import { Console } from './Console';

/** A loader runs on arrival and when asked to, but not for a drawer, a filter or a sort. */
const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.href === nextUrl.href;

function routeOf(row: Route): RouteObject {
  const shared = { handle: { row } satisfies PageHandle, shouldRevalidate };
  if (row.path === links.home()) {
    return { ...shared, path: row.path, loader: loadLanding, Component: Landing };
  }
  return {
    ...shared,
    loader: guard(row),
    // Keyed, so that a page that serves two rows starts afresh in each.
    element: <RouteScreen key={row.path} route={row} />,
    // The last takes whatever no page claims, and keeps its address.
    children: [...pagesOf(row), { path: pathPattern(row), element: <NotConnected route={row} /> }],
  };
}

const formerAddresses = Object.entries(REDIRECTS).map(([path, target]): RouteObject => ({
  path,
  loader: ({ url }) => forward(url, target),
  element: null,
}));

export const routeTree: RouteObject[] = [
  {
    Component: Console,
    ErrorBoundary: ShellCrashed,
    children: [
      {
        // Below the shell, which stays usable while a page loads and after it has crashed.
        HydrateFallback: PageLoading,
        ErrorBoundary: PageCrashed,
        children: [
          ...ROUTES.map(routeOf),
          ...formerAddresses,
          { path: '*', loader: leaveUnknown, element: null },
        ],
      },
    ],
  },
];
