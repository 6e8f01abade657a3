import { lazyPart } from '#services/loading/on-demand';

export const Explanation = lazyPart(
  async () => (await import('./Explanation')).Explanation,
  'conditions',
);

export const WhyDialog = lazyPart(
  async () => (await import('./WhyDialog')).WhyDialog,
  'conditions',
);

export const AnyRule = lazyPart(async () => (await import('./AnyRule')).AnyRule, 'conditions');
