import { refuse } from './causes';
import { badRequest } from './errors';

/** As many are listed, and may wait at once. */
export const MOST_RUNS = 100;

export const tooManyRuns = () =>
  refuse(
    `${MOST_RUNS} simulations are already waiting for their alert.`,
    { reason: 'quota', limit: MOST_RUNS },
    429,
  );

export const noMarkerRule = () =>
  badRequest(
    'No rule that looks for the marker is on. Turn on the "Simulation marker" rules.',
    400412,
  );
