import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const directoryRoutes: FeatureRoutes = {
  '/admin/sitemap': lazyPage(
    async () => (await import('./DirectoryPage')).DirectoryPage,
    'directory',
    'prompts',
  ),
};
