import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../limits';
import { readAnswer, type RecordedCall, type Replay, type ReplayRule } from './replay';
import type { Rule } from './rule';

/** Up to here a recording leaves room for other rules, and its list is still quick to show. */
const SPELT_OUT = { answers: LIMITS.rules / 2, bytes: 2 * 2 ** 20 };

function rulesOf({ operation, when, answers }: RecordedCall) {
  const rules: Rule[] = [];
  for (const answer of answers) {
    const rule = { operation: operation.id, when, ...readAnswer(operation, answer) };
    const last = rules.at(-1);
    if (last?.times && isDeepStrictEqual(last, { ...rule, times: last.times })) last.times++;
    else rules.push({ ...rule, times: 1 });
  }
  delete rules.at(-1)?.times;
  return rules;
}

/** A short recording becomes rules that can be read and removed one by one, a long one a single rule. */
export function toRules(replay: Replay): ReplayRule[] {
  const calls = replay.calls();
  const bytes = calls
    .flatMap(({ answers }) => answers)
    .reduce((sum, { length }) => sum + length, 0);
  if (replay.answers > SPELT_OUT.answers || bytes > SPELT_OUT.bytes) {
    return [{ operation: '*', replay }];
  }
  return calls.sort((a, b) => b.length - a.length).flatMap(rulesOf);
}
