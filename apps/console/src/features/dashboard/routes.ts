import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const dashboardRoutes: FeatureRoutes = {
  '/dashboard': lazyPage(async () => (await import('./DashboardPage')).DashboardPage, 'dashboard'),
};
