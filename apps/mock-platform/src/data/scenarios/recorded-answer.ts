import { REQUEST_TIMEOUT_MS } from '@parapet/api-contract/client';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { validateResponse } from '@parapet/api-contract/validators';
import { measureJson } from '@parapet/platform-server/json-size';
import type { Entry } from 'har-format';
import { hasRoom } from '../heap';
import { isRecord } from './merge';
import type { Rule } from './rule';

/** With what Chromium, Playwright and Parapet add about a call that failed. */
type Response = Entry['response'] & { _error?: unknown; _failureText?: unknown; _fault?: unknown };

/**
 * `unexplained` has no status and no reason. `absent` has no body: it was cached, or too long to
 * keep. `cut` has only the start of one.
 */
export type Outcome = 'answered' | 'drop' | 'hang' | 'cancelled' | 'unexplained' | 'absent' | 'cut';

export type Answer = Pick<Rule, 'status' | 'body' | 'patch' | 'fault' | 'headers' | 'offContract'>;

// These lead to the recorded platform or hold its credentials, so the mock's own take their place.
const OWN_FIELDS = ['token', 'webSocketUrl', 'redirectUrl'];
const CANCELLED = /abort|cancel/i;
/** The browser's clock starts a little after the console's. */
const TIMED_OUT_MS = REQUEST_TIMEOUT_MS - 1000;
/** Firefox keeps 1 MiB of a body, which may end inside a character. */
const SHORTEST_CUT_BYTES = 2 ** 20 - 3;

export const without = (fields: string[], record: object) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !fields.includes(name)));

export class TooLargeError extends Error {}

/** Nothing if the text is not JSON. */
export function parseJson(text?: string): { value?: unknown } | undefined {
  if (!text) return {};
  const { heapBytes, isTooDeep } = measureJson(text);
  if (isTooDeep) return undefined;
  if (!hasRoom('work', heapBytes)) throw new TooLargeError();
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

const textOf = ({ text = '', encoding }: Response['content']) =>
  encoding === 'base64' ? Buffer.from(text, 'base64').toString() : text;

export const isCut = (text = '') =>
  Buffer.byteLength(text) >= SHORTEST_CUT_BYTES && measureJson(text).isUnfinished;

export function outcomeOf({ time, response }: Entry): Outcome {
  const { status, content, _fault: fault, _error, _failureText } = response as Response;
  if (fault === 'drop' || fault === 'hang') return fault;
  const error = _error ?? _failureText;
  if (status <= 0 || (error && !content.text && status !== 204)) {
    if (error && !CANCELLED.test(String(error))) return 'drop';
    // The console cancels a call that it has waited too long for.
    if (time >= TIMED_OUT_MS) return 'hang';
    return error || fault ? 'cancelled' : 'unexplained';
  }
  if (status === 304 ? !content.text : content.text === undefined && status !== 204)
    return 'absent';
  return isCut(textOf(content)) ? 'cut' : 'answered';
}

function contentOf(operation: Operation, response: Response): Answer {
  // Firefox saves a 304 with the body that it took from its cache.
  const status = response.status === 304 ? successStatus(operation) : response.status;
  const succeeded = status === successStatus(operation);
  const parsed = parseJson(textOf(response.content));
  if (!parsed) return succeeded ? { fault: 'malformed' } : { status, offContract: true };

  const body = parsed.value;
  const offContract = validateResponse(operation, status, body, 'closed').length > 0;
  if (succeeded && isRecord(body) && OWN_FIELDS.some((field) => field in body)) {
    return { patch: without(OWN_FIELDS, body), offContract };
  }
  return { status, body, offContract };
}

/** The one recorded header that changes what a caller does next. */
function retryAfterOf({ headers }: Response) {
  const found = (Array.isArray(headers) ? headers : []).find(
    (header) => isRecord(header) && /^retry-after$/i.test(header.name),
  );
  const value = String(found?.value ?? '');
  return /^[ -~]{1,100}$/.test(value) ? { headers: { 'Retry-After': value } } : {};
}

/** What a rule would say to give this answer again, whether it fits the contract or not. */
export const answerOf = (operation: Operation, response: Response): Answer => ({
  ...contentOf(operation, response),
  ...retryAfterOf(response),
});
