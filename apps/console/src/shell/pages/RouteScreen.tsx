import { useAuth, useMenu } from '#services/account/account';
import { moduleFor } from '#services/frames/modules';
import { routeTitle } from '#services/account/menu';
import { lazyPart } from '#services/loading/on-demand';
import { Navigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Route } from '#routes/table';
import { allowedMenuIds, denial } from '@parapet/domain/session/access';
import { useState, type ComponentType } from 'react';
import { storedMenuIds } from '../remembered';
import { isSearchPage, useMaySearch } from '../search/opt-in';
import { SearchIsOff } from '../search/SearchIsOff';
import { ExternalPage } from './ExternalPage';
import { Landing } from './Landing';
import { NotConnected } from './NotConnected';

const ModulePage = lazyPart(async () => (await import('../modules/ModulePage')).ModulePage);

/** Guards a route, then shows whatever stands behind it. */
export function RouteScreen({ route, Page }: { route: Route; Page?: ComponentType }) {
  const [stored] = useState(storedMenuIds);
  const denied = denial(route.menuKey, allowedMenuIds(useMenu()), stored);
  const maySearch = useMaySearch();
  const moduleUrl = moduleFor(useAuth(), route.path);

  if (denied) return <Navigate to={links.accessDenied(denied)} replace />;
  if (route.path === '/') return <Landing />;
  if (route.external) return <ExternalPage route={route} />;
  if (moduleUrl) return <ModulePage url={moduleUrl} title={routeTitle(route)} />;
  if (isSearchPage(route) && !maySearch) return <SearchIsOff />;
  return Page ? <Page /> : <NotConnected route={route} />;
}
