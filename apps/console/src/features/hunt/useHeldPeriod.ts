import { usePeriod } from '#services/period/period';
import { boundsOf, type Period } from '@parapet/domain/time/period';
import { useState } from 'react';

/** More than the step by which a rolling period moves. */
const ROLL_SECONDS = 600;

const hasRolled = (before: Period, after: Period) =>
  after.key !== 'custom' &&
  after.key === before.key &&
  after.to > before.to &&
  after.to - before.to < ROLL_SECONDS;

/**
 * The period as it was when `run` last changed, or when another was chosen. Were it to roll on, the
 * rows that are being read would be fetched afresh every five minutes.
 */
export function useHeldPeriod(run: string) {
  const period = usePeriod();
  const [state, setState] = useState({ run, latest: period, held: period });
  if (state.run === run && state.latest === period) return boundsOf(state.held);
  const held = state.run === run && hasRolled(state.latest, period) ? state.held : period;
  setState({ run, latest: period, held });
  return boundsOf(held);
}
