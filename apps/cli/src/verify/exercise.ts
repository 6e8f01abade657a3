import type { Operation } from '@parapet/api-contract/operations';
import { ask, type Asked } from './ask';
import type { Inputs } from './inputs';
import { isList, rowsOf } from './lists/rows';
import type { Target } from './platform';
import { finding, type Finding } from './result';
import type { Samples } from './samples';

/** Several answers show more of the optional fields than one does. */
const ANSWERS_WANTED = 3;
const NOT_FOUND = 404;

/** Calls an operation with one candidate after another, and learns samples from the answers. */
export async function exercise(
  target: Target,
  operation: Operation,
  candidates: Inputs[],
  samples: Samples,
): Promise<{ found: Finding; passed: Asked[] }> {
  // Search is asked for every kind even when it fails, since the other operations need its ids.
  const exhaustive = operation.id === 'search';
  const calls: Asked[] = [];
  const having = (outcome: Finding['outcome']) =>
    calls.filter(({ found }) => found.outcome === outcome);

  for (const inputs of operation.safe ? candidates : candidates.slice(0, 1)) {
    const asked = await ask(target, operation, inputs);
    const { status, body, found } = asked;
    calls.push(asked);
    if (status && status < 300) samples.learn(operation.path, body);
    // Another sample can cure a 404, but no other refusal.
    else if (status !== NOT_FOUND) break;
    // An empty list shows nothing, and the next sample's may have rows.
    const shown = having('passed').filter((one) => !isList(operation) || rowsOf(one.body).length);
    if (!exhaustive && (found.outcome === 'failed' || shown.length === ANSWERS_WANTED)) break;
  }
  const passed = having('passed');
  const telling = having('failed')[0] ?? passed[0] ?? calls[0];
  if (!telling) return { found: finding('unexercised'), passed };
  const { found, inputs, request } = telling;
  return {
    found: { ...found, ...(found.outcome === 'passed' ? { inputs } : { request }) },
    passed,
  };
}
