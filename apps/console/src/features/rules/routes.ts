import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

const EDITOR = ['rules', 'events', 'coverage', 'lists'] as const;

export const rulesRoutes: FeatureRoutes = {
  '/app/dm': [
    {
      path: 'new',
      ...lazyPage(async () => (await import('./editor/NewRulePage')).NewRulePage, ...EDITOR),
    },
    {
      path: 'rule/:id',
      ...lazyPage(async () => (await import('./editor/RulePage')).RulePage, ...EDITOR),
    },
    {
      path: 'exceptions',
      ...lazyPage(
        async () => (await import('./exceptions/ExceptionsPage')).ExceptionsPage,
        'rules',
        'exceptions',
        'events',
        'lists',
      ),
    },
    {
      path: 'blind-spots',
      ...lazyPage(
        async () => (await import('./blind-spots/BlindSpotsPage')).BlindSpotsPage,
        'rules',
        'coverage',
      ),
    },
    lazyPage(
      async () => (await import('./list/RulesPage')).RulesPage,
      'rules',
      'lists',
      'coverage',
    ),
  ],
};
