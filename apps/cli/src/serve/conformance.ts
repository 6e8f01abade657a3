import { readRequest } from '@parapet/api-contract/read-request';
import { validateResponse } from '@parapet/api-contract/validators';
import type { Exchange } from './exchanges';

/** One wrong field in a long list would otherwise fill the log. */
const VIOLATIONS_NAMED = 20;

function parse(body?: string): { value?: unknown; broken?: true } {
  try {
    return { value: body ? JSON.parse(body) : undefined };
  } catch {
    return { broken: true };
  }
}

const faults = (side: string, body: string | undefined, found: readonly { message: string }[]) =>
  body === undefined ? [] : found.map(({ message }) => `${side}: ${message}`);

const notJson = [{ message: 'body is not valid JSON.' }];

/**
 * How an exchange departs from the contract, or nothing if it is no call of the contract's.
 * The sentences name fields and rules and never values, so they are safe to log.
 */
export function judge({ method, url, request, response }: Exchange) {
  const sent = parse(request.body);
  const call = readRequest(method, url, { headers: request.headers, body: sent.value });
  if (!call) return undefined;

  // A file is no JSON, whatever it holds.
  const unreadable = sent.broken && !call.operation.upload;
  const answer = parse(response.body);
  const violations = [
    ...faults('request', request.body, unreadable ? notJson : call.violations),
    ...faults(
      'response',
      response.body,
      answer.broken
        ? notJson
        : validateResponse(call.operation, response.status, answer.value, 'open'),
    ),
  ];
  return { operation: call.operation, violations: violations.slice(0, VIOLATIONS_NAMED) };
}
