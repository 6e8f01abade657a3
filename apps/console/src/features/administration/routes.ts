import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const rolesPage = lazyPage(
  async () => (await import('./RolesPage')).RolesPage,
  'administration',
  'team',
  'lists',
);

const identityProvidersPage = lazyPage(
  async () => (await import('./IdentityProvidersPage')).IdentityProvidersPage,
  'administration',
  'lists',
);

const apiKeysPage = lazyPage(
  async () => (await import('./ApiKeysPage')).ApiKeysPage,
  'administration',
  'team',
  'lists',
);

export const administrationRoutes: FeatureRoutes = {
  '/admin/log': lazyPage(
    async () => (await import('./AuditLogPage')).AuditLogPage,
    'administration',
    'lists',
  ),
  '/admin/products': lazyPage(
    async () => (await import('./ProductsPage')).ProductsPage,
    'administration',
    'lists',
  ),
  '/admin/product-instance': lazyPage(
    async () => (await import('./InstancesPage')).InstancesPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/profile': lazyPage(
    async () => (await import('./CompanyPage')).CompanyPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/license': lazyPage(
    async () => (await import('./LicencesPage')).LicencesPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/credit': lazyPage(
    async () => (await import('./CreditsPage')).CreditsPage,
    'administration',
    'lists',
  ),
  '/app/iam2/role': rolesPage,
  '/app/bc/iam/role': rolesPage,
  '/app/iam2/idp': identityProvidersPage,
  '/app/bc/iam/sso': identityProvidersPage,
  '/app/iam2/apikey': apiKeysPage,
  '/admin/automation_center': apiKeysPage,
};
