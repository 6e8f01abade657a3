import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const huntRoutes: FeatureRoutes = {
  '/app/threat-hunting': [
    {
      path: 'process-tree',
      ...lazyPage(
        async () => (await import('./process-tree/ProcessTreePage')).ProcessTreePage,
        'processTree',
        'events',
      ),
    },
    lazyPage(async () => (await import('./HuntPage')).HuntPage, 'hunt', 'query'),
  ],
};
