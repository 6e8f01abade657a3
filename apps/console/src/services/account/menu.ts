import { links as pages } from '#routes/links';
import { matchRoute, routeOfMenuId, type Route } from '#routes/table';
import { REDIRECTS } from '#routes/table-redirects';
import type { Schemas } from '@parapet/api-contract';
import { allowedMenuIds, findEntry, isAllowed } from '@parapet/domain/session/access';
import i18next from 'i18next';
import { useAuth, useMenu } from './account';
import { webUrl } from '#services/links/web-url';

function translated(key: string | undefined): string | undefined {
  const text: unknown = key && i18next.getResource(i18next.language, 'shell', key);
  return typeof text === 'string' && text ? text : undefined;
}

export const routeTitle = ({ path }: Route): string => i18next.t(path, { ns: 'routes' });

/** An entry's name. One without a translation key keeps the name that the platform gave it. */
export function entryTitle({ id, l10n, title }: Schemas['MenuEntry']): string {
  const route = l10n ? routeOfMenuId(id) : undefined;
  return translated(l10n) ?? (route ? routeTitle(route) : title);
}

export const shortEntryTitle = (entry: Schemas['MenuEntry']): string =>
  translated(entry.l10n_collapsed) ?? entryTitle(entry);

/** Where a page's menu entry leads. The Workbench's leads to what is left to do. */
export const entryLink = ({ path }: Route, { extensions }: Schemas['AuthInfo']): string =>
  path === pages.workbench() && extensions.includes('triage') ? pages.queue() : path;

const pathOf = (link: string) => link.replace(/[?#].*/, '');

/** Tells whether the user may follow a link to one of the console's pages. */
export function useMayOpen(): (link: string) => boolean {
  const allowed = allowedMenuIds(useMenu());
  return (link) => {
    const path = pathOf(link);
    return isAllowed(matchRoute(pathOf(REDIRECTS[path] ?? path))?.menuKey, allowed);
  };
}

/** Gives the outside address of an external route, where the platform names one. */
export function useExternalUrl(): (route: Route) => string | undefined {
  const { links } = useAuth();
  const menu = useMenu();
  return ({ path, menuKey }) =>
    webUrl(
      findEntry(menu, menuKey)?.entry.link ??
        (path === '/nojump' ? links?.vendorSite : links?.emailProtection),
    );
}
