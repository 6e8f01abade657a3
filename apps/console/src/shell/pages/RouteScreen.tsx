import { useAuth } from '#services/account/account';
import { routeTitle } from '#services/account/menu';
import { moduleFor } from '#services/frames/modules';
import { lazyPart } from '#services/loading/on-demand';
import type { Route } from '#routes/table';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Outlet } from 'react-router';
import { isSearchPage, useMaySearch } from '../search/opt-in';

const ExternalPage = lazyPart(async () => (await import('./ExternalPage')).ExternalPage);
const SearchIsOff = lazyPart(async () => (await import('../search/SearchIsOff')).SearchIsOff);
const ModuleFrame = lazyPart(
  async () => (await import('#services/frames/ModuleFrame')).ModuleFrame,
);

function ModulePage({ url, title }: { url: string; title: string }) {
  return (
    <>
      <VisuallyHidden>
        <h1>{title}</h1>
      </VisuallyHidden>
      <ModuleFrame url={url} title={title} />
    </>
  );
}

/** Shows a row's own page, unless the platform puts something in its place. */
export function RouteScreen({ route }: { route: Route }) {
  const maySearch = useMaySearch();
  const moduleUrl = moduleFor(useAuth(), route.path);

  if (route.external) return <ExternalPage route={route} />;
  if (moduleUrl) return <ModulePage url={moduleUrl} title={routeTitle(route)} />;
  if (isSearchPage(route) && !maySearch) return <SearchIsOff />;
  return <Outlet />;
}
