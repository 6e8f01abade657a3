import type { Operation } from '@parapet/api-contract/operations';
import type { Inputs } from './inputs';

/** `skipped` was left out on purpose; `unexercised` should have been checked and could not be. */
export type Outcome = 'passed' | 'failed' | 'unexercised' | 'skipped';

export interface Finding {
  outcome: Outcome;
  /** Each failing field, or why nothing was checked. */
  reasons: string[];
  /** The call behind a failure, to find it in the platform's logs. */
  request?: string;
  /** The inputs of a call that passed. */
  inputs?: Inputs;
}

export interface Result extends Finding {
  operation: Operation;
  durationMs: number;
}

export const finding = (outcome: Outcome, ...reasons: string[]): Finding => ({ outcome, reasons });
