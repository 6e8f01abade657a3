import type { Schemas } from '@parapet/api-contract';
import { refuse } from '../causes';
import { describeChanges } from '../changes';

export const VERDICTS = ['true_positive', 'benign', 'false_positive', 'duplicate'] as const;

/** What triage can change of an alert. */
export type Triaged = Pick<
  Schemas['AlertSummary'],
  'status' | 'owner' | 'verdict' | 'verdictReason' | 'closedAt' | 'closedBy'
>;

/** A request's change, with its owner looked up. */
export type Change = Omit<Schemas['AlertChange'], 'ownerId'> & { owner?: Triaged['owner'] };

export interface Author {
  name: string;
  time: number;
}

export const triagedOf = (alert: Triaged): Triaged => {
  const { status, owner, verdict, verdictReason, closedAt, closedBy } = alert;
  return { status, owner, verdict, verdictReason, closedAt, closedBy };
};

/** Throws the 400 for a change that contradicts itself. */
export function checkChange({ status = 'closed', verdict, reason }: Schemas['AlertChange']) {
  if (verdict && status !== 'closed') {
    const message = `A verdict closes an alert, so status cannot be ${status}.`;
    throw refuse(message, { reason: 'invalid', field: 'status' });
  }
  if (reason?.trim() && !verdict) {
    throw refuse('A reason needs a verdict.', { reason: 'required', field: 'verdict' });
  }
}

export function applyChange(before: Triaged, change: Change, by: Author): Triaged {
  const { owner = before.owner, verdict = before.verdict } = change;
  const status = change.verdict ? 'closed' : (change.status ?? before.status);
  if (status !== 'closed') return { status, owner };
  const isSameVerdict = before.status === 'closed' && verdict === before.verdict;
  // A reason given for another verdict would not explain this one.
  const kept = isSameVerdict ? before.verdictReason : undefined;
  const given = change.verdict && change.reason;
  return {
    status,
    owner,
    verdict,
    verdictReason: given === undefined ? kept : given.trim() || undefined,
    closedAt: isSameVerdict ? before.closedAt : by.time,
    closedBy: isSameVerdict ? before.closedBy : by.name,
  };
}

export const isSameState = (a: Triaged, b: Triaged) =>
  a.status === b.status &&
  a.owner?.id === b.owner?.id &&
  a.verdict === b.verdict &&
  a.verdictReason === b.verdictReason;

/** As an alert's history shows it. */
export const shownState = (state: Triaged): Schemas['TriageState'] => ({
  status: state.status,
  owner: state.owner?.name,
  verdict: state.verdict,
  reason: state.verdictReason,
});

const inWords = (name?: string) => name?.replace('_', ' ');

/** The detail of an audit entry. */
export const describeStep = (before: Triaged, after: Triaged) =>
  describeChanges({
    Status: [inWords(before.status), inWords(after.status)],
    Owner: [before.owner?.name, after.owner?.name],
    Verdict: [inWords(before.verdict), inWords(after.verdict)],
    Reason: [before.verdictReason, after.verdictReason],
  });
