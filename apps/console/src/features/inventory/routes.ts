import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const devicePage = lazyPage(
  async () => (await import('./DevicePage')).DevicePage,
  'inventory',
  'lists',
);

const networkGroupsPage = lazyPage(
  async () => (await import('./NetworkGroupsPage')).NetworkGroupsPage,
  'inventory',
  'lists',
);

export const inventoryRoutes: FeatureRoutes = {
  '/app/endpoint-inventory': lazyPage(
    async () => (await import('./EndpointsPage')).EndpointsPage,
    'inventory',
    'lists',
  ),
  '/app/mobile/inventory': lazyPage(
    async () => (await import('./MobileDevicesPage')).MobileDevicesPage,
    'inventory',
    'lists',
  ),
  '/app/asd': lazyPage(async () => (await import('./AssetsPage')).AssetsPage, 'inventory', 'lists'),
  '/app/sase': [
    { path: 'device/:hostId/*', ...devicePage },
    { path: '', ...devicePage },
  ],
  '/app/ti/intelligence_insights': lazyPage(
    async () => (await import('./InsightsPage')).InsightsPage,
    'inventory',
    'lists',
  ),
  '/app/network-security/nac/network_resources': networkGroupsPage,
  '/app/network-security': {
    path: 'nac/network_resources/network_group_list',
    ...networkGroupsPage,
  },
  '/app/tag-management': lazyPage(
    async () => (await import('./TagsPage')).TagsPage,
    'inventory',
    'lists',
  ),
};
