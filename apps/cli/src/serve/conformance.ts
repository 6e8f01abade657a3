import type { Operation } from '@parapet/api-contract/operations';
import { readRequest } from '@parapet/api-contract/read-request';
import { validateResponse } from '@parapet/api-contract/validators';
import { isTooDeep, TOO_DEEP } from '@parapet/platform-server/json-size';
import type { Exchange } from './exchanges';

/** One wrong field in a long list would otherwise fill the log. */
const VIOLATIONS_NAMED = 20;

/** `unreadable` is the one fault of a body that cannot be checked further. */
function parse(body?: string): { value?: unknown; unreadable?: { message: string }[] } {
  if (!body) return {};
  if (isTooDeep(body)) return { unreadable: [{ message: `body ${TOO_DEEP}.` }] };
  try {
    return { value: JSON.parse(body) };
  } catch {
    return { unreadable: [{ message: 'body is not valid JSON.' }] };
  }
}

const faults = (side: string, found: readonly { message: string }[]) =>
  found.slice(0, VIOLATIONS_NAMED).map(({ message }) => `${side}: ${message}`);

function judgeRequest({ method, url, request }: Exchange) {
  const sent = parse(request.body);
  const call = readRequest(method, url, { headers: request.headers, body: sent.value });
  if (!call) return undefined;
  const { operation } = call;
  // A file is no JSON, whatever it holds.
  const found = (operation.upload ? undefined : sent.unreadable) ?? call.violations;
  return { operation, violations: request.body === undefined ? [] : faults('request', found) };
}

function judgeResponse(operation: Operation, { status, body }: Exchange['response']) {
  if (body === undefined) return [];
  const { value, unreadable } = parse(body);
  return faults('response', unreadable ?? validateResponse(operation, status, value, 'open'));
}

/**
 * How an exchange departs from the contract, or nothing if it is no call of the contract's.
 * The sentences name fields and rules and never values, so they are safe to log.
 */
export function judge(exchange: Exchange) {
  const call = judgeRequest(exchange);
  if (!call) return undefined;
  const { operation, violations } = call;
  if (exchange.platformAnswered) violations.push(...judgeResponse(operation, exchange.response));
  return { operation, violations: violations.slice(0, VIOLATIONS_NAMED) };
}
