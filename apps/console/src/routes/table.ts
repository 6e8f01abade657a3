import { matchRoutes } from 'react-router';
import { PAGE_ROWS, type RouteRow } from './table-pages';

export type Area = keyof typeof PAGE_ROWS;
type Row = (typeof PAGE_ROWS)[Area][number];
export type RoutePath = Row['path'];
/** A menu id that guards one of the console's pages. */
export type MenuId = Extract<Row, { menuKey: number }>['menuKey'];

/** The menu ids that start an action instead of leading to a page. */
export const MENU_ACTIONS = { companion: 881, roleConsole: 8751 } as const;

export interface Route extends RouteRow {
  path: RoutePath;
  menuKey?: MenuId;
  area: Area;
}

export const AREAS = Object.keys(PAGE_ROWS) as Area[];

export const ROUTES: Route[] = AREAS.flatMap((area) =>
  PAGE_ROWS[area].map((row) => ({ ...row, area })),
);

/** A row's path as the router takes it. */
export const pathPattern = ({ path, subPaths }: Route): string => (subPaths ? `${path}/*` : path);

/** The row that a path belongs to. For the page on screen, the router's own matches tell. */
export function matchRoute(pathname: string): Route | undefined {
  // `matchRoutes` compiles all that it is given on each call, and lists ask for every link.
  const candidates = ROUTES.filter(({ path }) => pathname.toLowerCase().startsWith(path));
  const routes = candidates.map((row) => ({ path: pathPattern(row), row }));
  return matchRoutes(routes, pathname)?.[0]?.route.row;
}

/** Where an id from the platform's menu leads. One that guards two routes leads to the first. */
export const routeOfMenuId = (id: number): Route | undefined =>
  ROUTES.find(({ menuKey }) => menuKey === id);
