import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const huntRoutes: FeatureRoutes = {
  '/app/threat-hunting': lazyPage(async () => (await import('./HuntPage')).HuntPage, 'hunt'),
};
