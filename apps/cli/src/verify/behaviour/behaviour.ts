import type { Schemas } from '@parapet/api-contract';
import type { Operation } from '@parapet/api-contract/operations';
import type { Asked } from '../ask';
import { checkList, listOf } from '../lists/check-list';
import { isList } from '../lists/rows';
import type { Target } from '../platform';
import type { Judgement, Result, Verdict } from '../result';
import type { GivenSamples } from '../samples-file';
import { isOffered, type Auth } from '../sign-in';
import { countsMilliseconds } from './countdown';
import { followListedIds } from './listed-ids';
import { checkLiveChannel } from './live';
import { hasSignInPage, judgeAuthNames, judgeMenuIds } from './names';
import { judgeTimeUnits } from './time-units';
import { checksToken, needsToken } from './token';

interface Run {
  target: Target;
  /** What the shapes of the answers say of each operation that is to be reported. */
  results: Result[];
  /** Every call that passed so far. */
  answers: Asked[];
  auth: Auth;
  rows: number;
  given?: GivenSamples;
}

const named = (check: string, ...verdicts: (Verdict | undefined)[]): Judgement[] =>
  verdicts.flatMap((verdict) => (verdict ? { check, ...verdict } : []));

/** The rules that only one operation has. */
async function ownChecks(target: Target, answer: Asked): Promise<Judgement[]> {
  switch (answer.operation.id) {
    case 'getAuth':
      return [
        ...named('made-up token', await checksToken(target, answer)),
        ...named('extension names', ...judgeAuthNames(answer.body as Schemas['AuthInfo'])),
        ...named('sign-in page', await hasSignInPage(target)),
      ];
    case 'getMenu':
      return named('menu ids', judgeMenuIds(answer.body as Schemas['Menu']));
    case 'getSession':
      return named('time left', await countsMilliseconds(target, answer));
    case 'getNotificationCounts':
      return checkLiveChannel(target, answer.operation);
    default:
      return [];
  }
}

/** Checks what no schema can say. Only safe operations are called. */
export async function checkBehaviour({ target, results, answers, auth, rows, given }: Run) {
  const judgements = new Map(results.map(({ operation }) => [operation, [] as Judgement[]]));
  const add = (operation: Operation, found: Judgement[]) =>
    judgements.get(operation)?.push(...found);
  const firstPages: Asked[] = [];

  for (const { operation, outcome } of results) {
    const [answer, ...others] = answers.filter((one) => one.operation === operation);
    if (!answer || outcome !== 'passed' || !operation.safe) continue;
    if (operation.security === 'session')
      add(operation, named('token', await needsToken(target, answer)));
    add(operation, await ownChecks(target, answer));
    if (!isList(operation)) continue;
    const list = listOf(target, [answer, ...others], rows, given?.operations?.[operation.id]);
    add(operation, await checkList(list));
    if (list.first) firstPages.push(list.first);
  }

  // An operation that is ruled out was never called, and so has no request.
  const callable = results
    .filter(
      ({ outcome, request }) => outcome === 'passed' || (outcome === 'unexercised' && request),
    )
    .map(({ operation }) => operation);
  const { verdicts, opened } = await followListedIds(target, [...firstPages, ...answers], {
    rows,
    isWanted: (operation, kind) => callable.includes(operation) && (!kind || isOffered(kind, auth)),
  });
  for (const [operation, verdict] of verdicts) add(operation, named('listed ids', verdict));

  const vouches = (list: Operation) =>
    Object(auth.consoleSettings).opensOnLogs === true &&
    (judgements.get(list) ?? []).some(({ check, is }) => check === 'from' && is === 'held');
  for (const [operation, verdict] of judgeTimeUnits(
    [...answers, ...firstPages, ...opened],
    vouches,
  )) {
    add(operation, named('time units', verdict));
  }
  return judgements;
}
