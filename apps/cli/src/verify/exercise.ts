import type { Operation } from '@parapet/api-contract/operations';
import { toCall, type Inputs } from './inputs';
import { judge } from './judge';
import { send, type Target } from './platform';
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
): Promise<Finding> {
  // Search is asked for every kind even when it fails, since the other operations need its ids.
  const exhaustive = operation.id === 'search';
  const findings: Finding[] = [];
  const having = (outcome: Finding['outcome']) => findings.filter((one) => one.outcome === outcome);

  for (const inputs of operation.safe ? candidates : candidates.slice(0, 1)) {
    const call = toCall(operation, inputs);
    const exchange = await send(target, call);
    const sent = [call.method, call.path, JSON.stringify(call.body)].filter(Boolean).join(' ');
    const request = `Request: ${sent} (trace id ${exchange.traceId})`;
    if ('lost' in exchange) {
      findings.push({ ...finding('failed', `The call was lost: ${exchange.lost}.`), request });
      break;
    }
    const { status } = exchange.answer;
    const { body, ...found } = judge(operation, exchange.answer);
    findings.push(found.outcome === 'passed' ? { ...found, inputs } : { ...found, request });
    if (status < 300) samples.learn(operation.path, body);
    // Another sample can cure a 404, but no other refusal.
    else if (status !== NOT_FOUND) break;
    if (!exhaustive && (found.outcome === 'failed' || having('passed').length === ANSWERS_WANTED)) {
      break;
    }
  }
  return having('failed')[0] ?? having('passed')[0] ?? findings[0] ?? finding('unexercised');
}
