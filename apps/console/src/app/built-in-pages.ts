import { pathPattern, ROUTES, type Route } from '#routes/table';
import { matchRoutes } from 'react-router';
import { featureRoutes } from './feature-routes';

/** The pages that features give a row, each with its whole path. */
export const pagesOf = (row: Route) =>
  [featureRoutes[row.path] ?? []].flat().map((page) => ({
    ...page,
    path: page.path === undefined ? pathPattern(row) : `${row.path}/${page.path}`,
  }));

/** A row whose pages all lie below it does not count. */
export const builtInPaths = ROUTES.filter((row) => matchRoutes(pagesOf(row), row.path)).map(
  ({ path }) => path,
);
