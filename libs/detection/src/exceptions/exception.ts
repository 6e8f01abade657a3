import type { Filter } from '../filter/filter';
import type { LogSource } from '../rule';

export type Written = string | null | Written[] | { [key: string]: Written };

/** A Sigma filter. Plain JSON, so that it can be cached, stored and sent to a worker. */
export interface Exception {
  id: string;
  title: string;
  /** The filter's `description`. */
  reason?: string;
  author?: string;
  /** It covers the events before this time, in milliseconds, whenever they arrive. */
  expiresAt?: number;
  /** The file that it was loaded from, or nothing. */
  path: string;
  logSource: LogSource;
  /** Ids or names. None means every rule of the log source. */
  rules: string[];
  /** Its selections and condition, with a condition that says what to keep. */
  written: Record<string, Written>;
  /** True for the events that it hides. */
  hides: Filter;
}

/** As much of a rule as decides which exceptions apply to it. */
export interface RuleIdentity {
  id: string;
  name?: string;
  logSource: LogSource;
}

const PARTS = ['product', 'category', 'service'] as const;

export const namesRule = (reference: string, { id, name }: Omit<RuleIdentity, 'logSource'>) =>
  reference === name || reference.toLowerCase() === id.toLowerCase();

export const appliesTo = ({ logSource, rules }: Exception, rule: RuleIdentity) =>
  PARTS.every((part) => [undefined, rule.logSource[part]].includes(logSource[part])) &&
  (rules.length === 0 || rules.some((reference) => namesRule(reference, rule)));
