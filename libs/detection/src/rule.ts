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
}

export interface Refusal {
  path: string;
  /** Names the rule and the cause. */
  reason: string;
}
