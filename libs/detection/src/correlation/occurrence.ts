/** A match of one of a correlation's rules, within one group. */
export interface Occurrence {
  /** The same for one event, whichever rules it matched. */
  event: string;
  step: number;
  /** When it came to count: its event's time, or when the correlation that cites it held. */
  at: number;
  /** Of the correlation's fields. */
  value?: string;
  /** False for the rest of a chained correlation's burst, since a burst is counted once. */
  leads: boolean;
}

/** Says that an occurrence is in a window that met the condition. */
export interface Citation {
  /** When the first such window held. */
  at: number;
  /** That window's count, sum, average or percentile. */
  measure: number;
  /** It begins a burst: nothing of its group was cited in the timespan before it. */
  leads: boolean;
}
