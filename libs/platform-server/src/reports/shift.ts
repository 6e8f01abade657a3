import type { QueryParams, Schemas } from '@parapet/api-contract';
import { findCase } from '../cases/apply';
import type { CaseStore } from '../cases/store';

type Pile = Schemas['AlertPile'];
type Period = QueryParams<'getShiftSummary'>;

/** Closed alerts with their verdict, or open ones with their owner. A platform may have piled some already. */
export interface Handled extends Pile {
  isClosed: boolean;
  verdict?: Schemas['AlertVerdict'];
  owner?: Schemas['AlertOwner'] | null;
}

export const EXAMPLES = 3;
const MOST_PILES = 25;
const VERDICTS = ['true_positive', 'benign', 'false_positive', 'duplicate', undefined] as const;

/** In milliseconds, both ends included. */
export const boundsOf = ({ from = 0, to }: Period) => ({
  first: from * 1000,
  last: Math.min(to === undefined ? Infinity : to * 1000 + 999, Number.MAX_SAFE_INTEGER),
});

function pileUp(rows: Handled[]) {
  const piles = new Map<string, Pile>();
  for (const { isClosed, verdict, owner, ...row } of rows.toSorted((a, b) => b.score - a.score)) {
    const key = JSON.stringify([row.name, row.reason, row.closedBy]);
    const pile = piles.get(key) ?? { ...row, count: 0, examples: [] };
    pile.count += row.count;
    pile.examples = [...pile.examples, ...row.examples].slice(0, EXAMPLES);
    piles.set(key, pile);
  }
  const worstFirst = [...piles.values()].sort(
    (a, b) => b.score - a.score || b.count - a.count || a.name.localeCompare(b.name, 'en'),
  );
  const count = rows.reduce((sum, row) => sum + row.count, 0);
  return { count, piles: worstFirst.slice(0, MOST_PILES) };
}

/** `alerts` are all that are open, and those closed in the period. */
export async function shiftSummary(
  store: CaseStore,
  alerts: Handled[],
  period: Period,
): Promise<Schemas['ShiftSummary']> {
  const closed = VERDICTS.map((verdict) => ({
    verdict,
    ...pileUp(alerts.filter((row) => row.isClosed && row.verdict === verdict)),
  }));
  const unclosed = alerts.filter(({ isClosed }) => !isClosed);
  const owners = new Map(unclosed.flatMap(({ owner }) => (owner ? [[owner.id, owner]] : [])));
  const open = [
    ...[...owners.values()].sort((a, b) => a.name.localeCompare(b.name, 'en')),
    null,
  ].map((owner) => ({ owner, ...pileUp(unclosed.filter((row) => row.owner?.id === owner?.id)) }));

  const { first, last } = boundsOf(period);
  const summary: Schemas['ShiftSummary'] = {
    madeAt: store.now,
    closed: closed.filter(({ count }) => count > 0),
    open: open.filter(({ count }) => count > 0),
    closedCases: [],
    openCases: [],
  };
  const cases = (await store.list({})).toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  for (const { description: _, ...row } of cases) {
    const { id, status, closedAt = -1, openTaskCount } = row;
    if (status !== 'closed') {
      const tasks = openTaskCount > 0 ? (await findCase(store, id)).tasks : [];
      summary.openCases.push({ case: row, tasks: tasks.filter(({ done }) => !done) });
    } else if (closedAt >= first && closedAt <= last) {
      const standing = (await findCase(store, id)).conclusions.filter(({ replaced }) => !replaced);
      const conclusion = standing.map(({ text }) => text).join('\n\n');
      summary.closedCases.push({ case: row, conclusion });
    }
  }
  return summary;
}
