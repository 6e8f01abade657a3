import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const policiesRoutes: FeatureRoutes = {
  '/app/data-policy': lazyPage(
    async () => (await import('./DataPoliciesPage')).DataPoliciesPage,
    'policies',
    'lists',
  ),
  '/app/email-and-collaboration/policy': lazyPage(
    async () => (await import('./EmailPoliciesPage')).EmailPoliciesPage,
    'policies',
    'lists',
    'objects',
  ),
};
