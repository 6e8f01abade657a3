import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const sessionRoutes: FeatureRoutes = {
  '/users/logout': lazyPage(async () => (await import('./LogoutPage')).LogoutPage),
};
