import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const preferencesPage = lazyPage(
  async () => (await import('./PreferencesPage')).PreferencesPage,
  'settings',
  'team',
);

export const settingsRoutes: FeatureRoutes = {
  '/admin/timezone': lazyPage(
    async () => (await import('./TimeZonePage')).TimeZonePage,
    'settings',
  ),
  '/app/iam2/users_preference': preferencesPage,
  '/app/bc/iam/users_preference': preferencesPage,
};
