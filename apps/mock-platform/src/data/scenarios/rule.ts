import { successStatus, type Operation } from '@parapet/api-contract/operations';

export interface Rule {
  /** An operation id, a method and path as in the contract, or `*` for every operation. */
  operation: string;
  when?: { path?: object; query?: object; headers?: object; body?: unknown };
  times?: number;
  delayMs?: number;
  status?: number;
  /** The error number that goes with `status`. */
  code?: number;
  body?: unknown;
  patch?: object;
  fault?: 'drop' | 'hang' | 'malformed';
  offContract?: boolean;
}

export const ruleStatus = (operation: Operation, rule: Rule) =>
  rule.status ?? successStatus(operation);
