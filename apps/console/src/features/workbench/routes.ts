import { onDemand } from '#services/loading/on-demand';
import type { FeatureRoutes } from '#services/navigation/feature-routes';

export const workbenchRoutes: FeatureRoutes = {
  '/workbench': {
    path: ':alertId?/*',
    lazy: onDemand(async () => (await import('./WorkbenchPage')).workbenchRoute, 'workbench'),
  },
};
