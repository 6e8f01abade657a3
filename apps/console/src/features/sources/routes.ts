import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const sourcesRoutes: FeatureRoutes = {
  '/admin/sources': lazyPage(
    async () => (await import('./SourcesPage')).SourcesPage,
    'sources',
    'coverage',
    'lists',
    'toCase',
  ),
};
