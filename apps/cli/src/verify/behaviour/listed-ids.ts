import type { Operation } from '@parapet/api-contract/operations';
import { ask, type Asked } from '../ask';
import { quote } from '../judge';
import type { Target } from '../platform';
import type { Verdict } from '../result';
import { leadsIn, type Lead } from './leads';
import { broken, HELD, unanswered, unjudged } from './verdict';

const NOT_FOUND = 404;

const keyOf = ({ operation, inputs }: Lead) => JSON.stringify([operation.id, inputs]);

async function follow(
  target: Target,
  listing: Asked,
  lead: Lead,
  opened: Asked[],
): Promise<Verdict> {
  const listed = `${quote(lead.id)}, which ${listing.operation.id} lists`;
  let answer = await ask(target, lead.operation, lead.inputs);
  if (answer.status === NOT_FOUND) {
    // It may have been removed in between, or the list may be a moment ahead.
    const again = await ask(target, listing.operation, listing.inputs);
    if (again.found.outcome !== 'passed') return unjudged('their list could not be read again');
    if (!leadsIn(again).map(keyOf).includes(keyOf(lead))) {
      return unjudged('some left their list during the run');
    }
    answer = await ask(target, lead.operation, lead.inputs);
  }
  if (answer.status === NOT_FOUND || answer.status === 400) {
    return broken(`Answered ${answer.status} for ${listed}.`, answer);
  }
  if (answer.found.outcome === 'failed') return unanswered(answer, `For ${listed}`);
  if (answer.found.outcome !== 'passed') return unjudged(`some were refused with ${answer.status}`);
  opened.push(answer);
  const { id } = Object(answer.body) as { id?: unknown };
  const isOther = !lead.kind && 'id' in answer.inputs && id !== undefined && id !== lead.id;
  return isOther ? broken(`Answered with ${quote(id)} for ${listed}.`, answer) : HELD;
}

interface Scope {
  /** How many rows of each answer to follow. */
  rows: number;
  isWanted: (operation: Operation, kind?: string) => boolean;
}

/** Opens each id that the lists gave, once. An operation's first fault ends its calls. */
export async function followListedIds(
  target: Target,
  listings: Asked[],
  { rows, isWanted }: Scope,
) {
  const verdicts: [Operation, Verdict][] = [];
  const opened: Asked[] = [];
  const followed = new Set<string>();
  const failed = new Set<Operation>();
  for (const listing of listings) {
    for (const lead of leadsIn(listing, rows)) {
      const { operation } = lead;
      if (followed.has(keyOf(lead)) || failed.has(operation) || !isWanted(operation, lead.kind))
        continue;
      followed.add(keyOf(lead));
      const verdict = await follow(target, listing, lead, opened);
      if (verdict.is === 'broken') failed.add(operation);
      verdicts.push([operation, verdict]);
    }
  }
  return { verdicts, opened };
}
