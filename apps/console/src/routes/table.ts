import { PAGE_ROWS, type RouteRow } from './table-pages';
import { REDIRECTS } from './table-redirects';

export type Area = keyof typeof PAGE_ROWS;
export type RoutePath = (typeof PAGE_ROWS)[Area][number]['path'];

export interface Route extends RouteRow {
  path: RoutePath;
  area: Area;
}

export const AREAS = Object.keys(PAGE_ROWS) as Area[];

export const ROUTES: Route[] = AREAS.flatMap((area) =>
  PAGE_ROWS[area].map((row) => ({ ...row, area })),
);

const longestFirst = ROUTES.toSorted((a, b) => b.path.length - a.path.length);

const plain = (pathname: string) => pathname.toLowerCase().replace(/(?<=.)\/+$/, '');

/** Where a former address leads. It wins over a page that takes sub-paths. */
export const matchRedirect = (pathname: string): string | undefined => REDIRECTS[plain(pathname)];

/** The most specific route for a path, whatever its case and trailing slashes. */
export function matchRoute(pathname: string): Route | undefined {
  const wanted = plain(pathname);
  return longestFirst.find(
    ({ path, subPaths }) => wanted === path || (subPaths && wanted.startsWith(`${path}/`)),
  );
}

/** Where a menu id leads. An id that guards two routes leads to the first. */
export const routeOfMenuId = (id: number): Route | undefined =>
  ROUTES.find(({ menuKey }) => menuKey === id);
