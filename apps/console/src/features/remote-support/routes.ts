import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const remoteSupportPage = lazyPage(
  async () => (await import('./RemoteSupportPage')).RemoteSupportPage,
  'remote',
);

export const remoteSupportRoutes: FeatureRoutes = {
  '/admin/remote': remoteSupportPage,
  '/admin/remote/approval_list': remoteSupportPage,
};
