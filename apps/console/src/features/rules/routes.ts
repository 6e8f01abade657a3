import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const rulesRoutes: FeatureRoutes = {
  '/app/dm': [lazyPage(async () => (await import('./list/RulesPage')).RulesPage, 'rules', 'lists')],
};
