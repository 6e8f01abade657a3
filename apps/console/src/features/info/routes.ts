import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const infoRoutes: FeatureRoutes = {
  '/users/started': lazyPage(async () => (await import('./StartedPage')).StartedPage, 'info'),
  '/users/about': lazyPage(async () => (await import('./AboutPage')).AboutPage, 'info'),
  '/users/403': lazyPage(async () => (await import('./NoticePages')).DeniedPage, 'info'),
  '/users/maintenance': lazyPage(
    async () => (await import('./NoticePages')).MaintenancePage,
    'info',
  ),
};
