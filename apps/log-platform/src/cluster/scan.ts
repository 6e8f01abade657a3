import type { Filter } from '@parapet/detection/filter/filter';

/** One place where a statement reads events. */
export interface Scan {
  /** The statement that gives DuckDB's own events, for which the cluster's are put. */
  source: string;
  /** What reads them. The columns that it names are the ones to bring. */
  statement: string;
  filter: Filter;
  /** They may come in groups. */
  tally?: { step?: number };
  /** Only so many need come, in the order of time. */
  first?: { count: number; order: 'asc' | 'desc' };
}
