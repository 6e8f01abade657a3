import type { Asked } from '../ask';
import { unjudged } from '../behaviour/verdict';
import { inputsOf, resolved, type Inputs } from '../inputs';
import type { Target } from '../platform';
import type { Judgement } from '../result';
import { filterChecks } from './filters';
import { List, NOT_FILTERS } from './list';
import { pagingChecks } from './paging';
import { rowsOf } from './rows';
import { sortChecks } from './sorting';

/** The list behind the fullest of an operation's answers, with no filter but the user's own. */
export function listOf(target: Target, answers: [Asked, ...Asked[]], most: number, given?: Inputs) {
  const { operation, inputs } = answers.reduce((best, one) =>
    rowsOf(one.body).length > rowsOf(best.body).length ? one : best,
  );
  const all = inputsOf(operation);
  const fixed = all
    .filter(({ name, required }) => required || (given && name in given))
    .filter(({ name }) => !NOT_FILTERS.includes(name))
    .map(({ name }) => [name, inputs[name]]);
  const limit = all.find(({ name }) => name === 'limit');
  const { maximum = Infinity } = resolved(limit?.schema ?? {});
  const size = limit ? Math.min(most, Number(maximum)) : Infinity;
  return new List(target, operation, Object.fromEntries(fixed), size);
}

/** Holds a list to what the contract says of its paging, its sorts and its filters. */
export async function checkList(list: List) {
  const paging = pagingChecks(list);
  const judgements: Judgement[] = [];
  let isPagingBroken = false;
  for (const check of [...paging, ...sortChecks(list), ...filterChecks(list)]) {
    const verdict = isPagingBroken
      ? unjudged('they rely on what failed')
      : await list.settle(check);
    if (verdict.is === 'broken' && paging.includes(check)) isPagingBroken = true;
    judgements.push({ check: check.name, ...verdict });
  }
  return judgements;
}
