import { successStatus, type Operation } from '@parapet/api-contract/operations';

export interface Rule {
  /** An operation id, a method and path as in the contract, or `*` for every operation. */
  operation: string;
  when?: { path?: object; query?: object; headers?: object; body?: unknown };
  /** How many calls it applies to. Absent means all. */
  times?: number;
  /** Goes ahead of the rules that are already there. */
  first?: boolean;
  /** A range is drawn from for each call, by the world's seed. */
  delayMs?: number | { min: number; max: number };
  /** The share of its calls, from 0 to 1, that get its answer. The others get the real one. */
  failureRate?: number;
  /** Of the answer. */
  headers?: Record<string, string | number>;
  /** Gives the real answer on purpose, ahead of later rules. */
  passThrough?: boolean;
  /** Answer with this status. Nothing is written. */
  status?: number;
  /** The error number that goes with `status`. */
  code?: number;
  body?: unknown;
  patch?: object;
  /** Cut the connection, never answer, send broken JSON, or do the work and lose its answer. */
  fault?: 'drop' | 'hang' | 'malformed' | 'lost';
  offContract?: boolean;
}

/** A list in the order that it is tried in: each `first` rule has gone ahead of those before it. */
export const inOrder = <Item extends Pick<Rule, 'first'>>(rules: Item[]) => [
  ...rules.filter(({ first }) => first).reverse(),
  ...rules.filter(({ first }) => !first),
];

export const ruleStatus = (operation: Operation, rule: Rule) =>
  rule.status ?? successStatus(operation);
