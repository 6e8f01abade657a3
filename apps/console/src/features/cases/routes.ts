import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const MESSAGES = ['cases', 'toCase', 'lists', 'events'] as const;

export const casesRoutes: FeatureRoutes = {
  '/app/acl/casemgm': lazyPage(
    async () => (await import('./list/CasesPage')).CasesPage,
    ...MESSAGES,
  ),
  '/app/acl/case': {
    path: ':caseId',
    ...lazyPage(async () => (await import('./case/CasePage')).CasePage, ...MESSAGES),
  },
};
