import { lazyPart } from '#services/loading/on-demand';

export const TrailHandover = lazyPart(
  async () => (await import('./TrailHandover')).TrailHandover,
  'handover',
);
