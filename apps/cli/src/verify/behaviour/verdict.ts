import type { Asked } from '../ask';
import type { Proof, Verdict } from '../result';

type Source = Pick<Asked, 'request'>;

const TOO_MANY = 429;

export const HELD: Verdict = { is: 'held' };

export const unjudged = (reason: string): Verdict => ({ is: 'unjudged', reason });

export const warning = (reason: string): Verdict => ({ is: 'warning', reason });

/** A fault that one answer shows. */
export const broken = (reason: string, source?: Source, proof: Proof = 'again'): Verdict => ({
  is: 'broken',
  reason,
  request: source?.request,
  proof,
});

/** Two answers disagree, which a change of the data would also explain. */
export const differs = (reason: string, source: Source) => broken(reason, source, 'stillness');

/** What a follow-up call without a success says: a fault, or a refusal that the contract allows. */
export function unanswered(asked: Asked, doing: string): Verdict {
  if (asked.status === TOO_MANY) return unjudged('the platform limits the rate of calls (429)');
  const reason = `${doing}: ${asked.found.reasons.join(' ')}`;
  return asked.found.outcome === 'failed' ? broken(reason, asked, 'none') : unjudged(reason);
}

/** The first fault among several tries of one rule. Otherwise it held, if any try could tell. */
export async function everyOf<Case>(
  cases: readonly Case[],
  judge: (one: Case) => Promise<Verdict>,
  nothingToTry: string,
) {
  let best: Verdict | undefined;
  for (const one of cases) {
    const verdict = await judge(one);
    if (verdict.is === 'broken') return verdict;
    if (!best || verdict.is === 'held') best = verdict;
  }
  return best ?? unjudged(nothingToTry);
}
