import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const accountsPage = lazyPage(
  async () => (await import('./AccountsPage')).AccountsPage,
  'accounts',
  'lists',
  'team',
);

export const accountsRoutes: FeatureRoutes = {
  '/app/iam2/account': accountsPage,
  '/app/bc/iam/accounts': accountsPage,
};
