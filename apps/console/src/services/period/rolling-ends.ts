import { DEFAULT_PRESET, rollingPeriod } from '@parapet/domain/time/period';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { now } from '#services/time/clock';

/** Two days of five-minute steps. */
const KEPT = 576;

/** The ends that were current in this tab, and the one in the address that it left. */
const useEnds = create(
  persist<{ ends: number[]; leftOn?: string | null }>(() => ({ ends: [] }), {
    name: 'parapet.rollingEnds',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const endInAddress = () => new URLSearchParams(location.search).get('to');

// A reload or a new sign-in comes back to the address that the tab left. Any other is a link.
if (endInAddress() && endInAddress() !== useEnds.getState().leftOn) useEnds.setState({ ends: [] });
addEventListener('pagehide', () => useEnds.setState({ leftOn: endInAddress() }));

/** A preset that ends on such a second rolls on. Any other stands still. */
export const wasLivedThrough = (end: number) => useEnds.getState().ends.includes(end);

export function rollingEnd(): number {
  const { to } = rollingPeriod(DEFAULT_PRESET, now());
  const { ends } = useEnds.getState();
  if (!ends.includes(to)) useEnds.setState({ ends: [...ends, to].slice(-KEPT) });
  return to;
}
