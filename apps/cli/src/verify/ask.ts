import type { Operation } from '@parapet/api-contract/operations';
import { toCall, type Inputs } from './inputs';
import { judge } from './judge';
import { send, type Target } from './platform';
import { finding, type Finding } from './result';

/** One call, and what its answer says about the operation. */
export interface Asked {
  operation: Operation;
  inputs: Inputs;
  found: Finding;
  /** Absent when the call was lost. */
  status?: number;
  body?: unknown;
  /** Names the call, to find it in the platform's logs. */
  request: string;
  /** When it was answered, by `performance.now()`. */
  at: number;
}

export async function ask(target: Target, operation: Operation, inputs: Inputs): Promise<Asked> {
  const call = toCall(operation, inputs);
  const exchange = await send(target, call);
  const sent = [call.method, call.path, JSON.stringify(call.body)].filter(Boolean).join(' ');
  const request = `Request: ${sent} (trace id ${exchange.traceId})`;
  const asked = { operation, inputs, request, at: performance.now() };
  if ('lost' in exchange) {
    return { ...asked, found: finding('failed', `The call was lost: ${exchange.lost}.`) };
  }
  const { body, ...found } = judge(operation, exchange.answer);
  return { ...asked, found, body, status: exchange.answer.status };
}
