import { onDemand } from '#services/loading/on-demand';
import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const pages = [
  {
    path: 'lookup/*',
    lazy: onDemand(async () => (await import('./lookup/LookupPage')).lookupRoute, 'search'),
  },
  lazyPage(async () => (await import('./SearchPage')).SearchPage, 'search'),
];

export const searchRoutes: FeatureRoutes = { '/app/global-search': pages, '/app/search': pages };
