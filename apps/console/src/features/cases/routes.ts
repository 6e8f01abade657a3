import { lazyPage, type FeatureRoutes, type PageHandle } from '#services/navigation/feature-routes';

const MESSAGES = ['cases', 'toCase', 'lists', 'events'] as const;

const list = lazyPage(async () => (await import('./list/CasesPage')).CasesPage, ...MESSAGES);

export const casesRoutes: FeatureRoutes = {
  '/app/acl/casemgm': list,
  '/app/acl/case': [
    { path: '', ...list },
    {
      path: 'suggestions',
      ...lazyPage(
        async () => (await import('./suggestions/SuggestionsPage')).SuggestionsPage,
        'incidents',
        ...MESSAGES,
      ),
    },
    {
      path: 'shift',
      ...lazyPage(async () => (await import('./shift/ShiftPage')).ShiftPage, 'shift', ...MESSAGES),
    },
    {
      path: ':caseId',
      handle: { crumb: ({ caseId = '' }) => caseId } satisfies PageHandle,
      ...lazyPage(async () => (await import('./case/CasePage')).CasePage, ...MESSAGES),
    },
  ],
};
