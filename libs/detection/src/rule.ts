import type { Correlation } from './correlation/correlation';
import type { Filter } from './filter/filter';

/** From least to most severe. */
export const LEVELS = ['informational', 'low', 'medium', 'high', 'critical'] as const;

export type Level = (typeof LEVELS)[number];

export const isAtLeast = (level: Level, least: Level) =>
  LEVELS.indexOf(level) >= LEVELS.indexOf(least);

export interface LogSource {
  product?: string;
  category?: string;
  service?: string;
}

/** Plain JSON, so that it can be cached, stored and sent to a worker. */
export interface Rule {
  /** Its own id, or one derived from its content. */
  id: string;
  /** What correlations may call it, in place of its id. */
  name?: string;
  title: string;
  level: Level;
  status?: string;
  author?: string;
  description?: string;
  falsePositives: string[];
  references: string[];
  tags: string[];
  path: string;
  logSource: LogSource;
  filter: Filter;
  /** A correlation matches no event by itself: its log source is empty and its filter never holds. */
  correlation?: Correlation;
  /** It only feeds correlations, so it raises nothing itself. `linkCorrelations` sets it. */
  quiet?: true;
}

export interface Refusal {
  path: string;
  /** Names the rule and the cause. */
  reason: string;
}
