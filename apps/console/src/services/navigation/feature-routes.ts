import { onDemand } from '#services/loading/on-demand';
import type { Route, RoutePath } from '#routes/table';
import type { FlatNamespace } from 'i18next';
import type { ComponentType } from 'react';
import { useMatches, type NonIndexRouteObject, type Params, type UIMatch } from 'react-router';

/** A route's `path` lies below its row's own, '' is the row itself, and none takes all of the row. */
export type Pages = NonIndexRouteObject | NonIndexRouteObject[];

/** A feature's pages, by their row in the route table. */
export type FeatureRoutes = Partial<Record<RoutePath, Pages>>;

export interface PageHandle {
  /** Set on the route that guards a row of the table. */
  row?: Route;
  /** Names what the address shows, in the last breadcrumb and the window title. */
  crumb?: (params: Params) => string;
}

export const usePageMatches = () => useMatches() as UIMatch<unknown, PageHandle | undefined>[];

/** A route whose page the router loads, with these namespaces of messages, at the first visit. */
export const lazyPage = (load: () => Promise<ComponentType>, ...namespaces: FlatNamespace[]) => ({
  lazy: onDemand(async () => ({ Component: await load() }), ...namespaces),
});
