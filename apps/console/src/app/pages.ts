import { lazyPart } from '#services/loading/on-demand';
import type { ComponentType } from 'react';

const SearchPage = lazyPart(
  async () => (await import('#features/search/SearchPage')).SearchPage,
  'search',
);

const PreferencesPage = lazyPart(
  async () => (await import('#features/settings/PreferencesPage')).PreferencesPage,
  'settings',
);

const AccountsPage = lazyPart(
  async () => (await import('#features/accounts/AccountsPage')).AccountsPage,
  'accounts',
  'lists',
);

const RemoteSupportPage = lazyPart(
  async () => (await import('#features/remote-support/RemoteSupportPage')).RemoteSupportPage,
  'remote',
);

const RolesPage = lazyPart(
  async () => (await import('#features/administration/RolesPage')).RolesPage,
  'administration',
  'lists',
);

const IdentityProvidersPage = lazyPart(
  async () =>
    (await import('#features/administration/IdentityProvidersPage')).IdentityProvidersPage,
  'administration',
  'lists',
);

const ApiKeysPage = lazyPart(
  async () => (await import('#features/administration/ApiKeysPage')).ApiKeysPage,
  'administration',
  'lists',
);

/** The pages that the console itself draws, by their path in the route table. */
export const builtInPages: Record<string, ComponentType> = {
  '/workbench': lazyPart(
    async () => (await import('#features/workbench/WorkbenchPage')).WorkbenchPage,
    'workbench',
    'events',
  ),
  '/dashboard': lazyPart(
    async () => (await import('#features/dashboard/DashboardPage')).DashboardPage,
    'dashboard',
  ),
  '/app/global-search': SearchPage,
  '/app/search': SearchPage,
  '/app/endpoint-inventory': lazyPart(
    async () => (await import('#features/inventory/EndpointsPage')).EndpointsPage,
    'inventory',
    'lists',
  ),
  '/app/mobile/inventory': lazyPart(
    async () => (await import('#features/inventory/MobileDevicesPage')).MobileDevicesPage,
    'inventory',
    'lists',
  ),
  '/app/asd': lazyPart(
    async () => (await import('#features/inventory/AssetsPage')).AssetsPage,
    'inventory',
    'lists',
  ),
  '/app/sase': lazyPart(
    async () => (await import('#features/inventory/DevicePage')).DevicePage,
    'inventory',
    'lists',
  ),
  '/app/ti/intelligence_insights': lazyPart(
    async () => (await import('#features/inventory/InsightsPage')).InsightsPage,
    'inventory',
    'lists',
  ),
  '/app/network-security/nac/network_resources': lazyPart(
    async () => (await import('#features/inventory/NetworkGroupsPage')).NetworkGroupsPage,
    'inventory',
    'lists',
  ),
  '/app/tag-management': lazyPart(
    async () => (await import('#features/inventory/TagsPage')).TagsPage,
    'inventory',
    'lists',
  ),
  '/app/data-policy': lazyPart(
    async () => (await import('#features/policies/DataPoliciesPage')).DataPoliciesPage,
    'policies',
    'lists',
  ),
  '/app/email-and-collaboration/policy': lazyPart(
    async () => (await import('#features/policies/EmailPoliciesPage')).EmailPoliciesPage,
    'policies',
    'lists',
    'objects',
  ),
  '/admin/log': lazyPart(
    async () => (await import('#features/administration/AuditLogPage')).AuditLogPage,
    'administration',
    'lists',
  ),
  '/admin/sources': lazyPart(
    async () => (await import('#features/sources/SourcesPage')).SourcesPage,
    'sources',
    'coverage',
    'lists',
  ),
  '/admin/products': lazyPart(
    async () => (await import('#features/administration/ProductsPage')).ProductsPage,
    'administration',
    'lists',
  ),
  '/admin/product-instance': lazyPart(
    async () => (await import('#features/administration/InstancesPage')).InstancesPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/profile': lazyPart(
    async () => (await import('#features/administration/CompanyPage')).CompanyPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/license': lazyPart(
    async () => (await import('#features/administration/LicencesPage')).LicencesPage,
    'administration',
    'lists',
  ),
  '/app/bc/company/credit': lazyPart(
    async () => (await import('#features/administration/CreditsPage')).CreditsPage,
    'administration',
    'lists',
  ),
  '/app/iam2/role': RolesPage,
  '/app/bc/iam/role': RolesPage,
  '/app/iam2/idp': IdentityProvidersPage,
  '/app/bc/iam/sso': IdentityProvidersPage,
  '/app/iam2/apikey': ApiKeysPage,
  '/admin/automation_center': ApiKeysPage,
  '/users/started': lazyPart(
    async () => (await import('#features/info/StartedPage')).StartedPage,
    'info',
  ),
  '/users/about': lazyPart(
    async () => (await import('#features/info/AboutPage')).AboutPage,
    'info',
  ),
  '/users/403': lazyPart(
    async () => (await import('#features/info/NoticePages')).DeniedPage,
    'info',
  ),
  '/users/maintenance': lazyPart(
    async () => (await import('#features/info/NoticePages')).MaintenancePage,
    'info',
  ),
  '/admin/sitemap': lazyPart(
    async () => (await import('#features/directory/DirectoryPage')).DirectoryPage,
    'directory',
    'prompts',
  ),
  '/admin/timezone': lazyPart(
    async () => (await import('#features/settings/TimeZonePage')).TimeZonePage,
    'settings',
  ),
  '/admin/remote': RemoteSupportPage,
  '/admin/remote/approval_list': RemoteSupportPage,
  '/app/iam2/account': AccountsPage,
  '/app/bc/iam/accounts': AccountsPage,
  '/app/iam2/users_preference': PreferencesPage,
  '/app/bc/iam/users_preference': PreferencesPage,
  '/users/logout': lazyPart(async () => (await import('#features/session/LogoutPage')).LogoutPage),
  '/app/self-diagnosis': lazyPart(
    async () => (await import('#features/diagnosis/DiagnosisPage')).DiagnosisPage,
    'diagnosis',
  ),
};
