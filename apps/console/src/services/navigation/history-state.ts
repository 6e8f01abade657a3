import type { Location } from 'react-router';

/** What a navigation says about itself, as its `state`. */
interface HistoryState {
  /** Returns to a list where it was left, as Back would. */
  resumes?: boolean;
  /** A step from row to row, which leaves the focus on the row. */
  walks?: boolean;
}

export const RESUMING: HistoryState = { resumes: true };
export const WALKING: HistoryState = { walks: true };

export const stateOf = ({ state }: Location): HistoryState => (state as HistoryState | null) ?? {};
