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

/** What one check of behaviour found. A warning is worth a look, but may be right. */
export type Verdict =
  | { is: 'held' }
  | { is: 'unjudged' | 'warning'; reason: string }
  | { is: 'broken'; reason: string; request?: string; proof: Proof };

/**
 * What it takes to believe a fault. A second look rules out a race; a fault that shows only between
 * two answers also needs data that stood still.
 */
export type Proof = 'none' | 'again' | 'stillness';

export type Judgement = Verdict & { check: string };

export interface Result extends Finding {
  operation: Operation;
  durationMs: number;
  /** The checks of its behaviour, each said once. */
  judgements: Judgement[];
}

export const finding = (outcome: Outcome, ...reasons: string[]): Finding => ({ outcome, reasons });

/** A fault of behaviour fails an operation whose answers had the right shape. */
export function withJudgements(result: Result, all: Judgement[]): Result {
  const keyOf = (one: Judgement) => `${one.check} ${one.is === 'held' ? '' : one.reason}`;
  const judgements = [...new Map(all.map((one) => [keyOf(one), one])).values()].filter(
    ({ is, check }) =>
      is !== 'held' || !all.some((one) => one.check === check && one.is === 'broken'),
  );
  const faults = judgements.filter((one) => one.is === 'broken');
  if (faults.length === 0) return { ...result, judgements };
  const earlier = result.outcome === 'failed' ? result : undefined;
  return {
    ...result,
    judgements,
    outcome: 'failed',
    reasons: [...(earlier?.reasons ?? []), ...faults.map(({ reason }) => reason)],
    request: earlier?.request ?? faults.find(({ request }) => request)?.request,
  };
}
