import { isDeepStrictEqual } from 'node:util';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { readRequest } from '@parapet/api-contract/read-request';
import { validateResponse, type RequestParts } from '@parapet/api-contract/validators';
import type { Entry } from 'har-format';
import { isRecord } from './merge';
import type { Rule } from './rule';

type Answer = Pick<Rule, 'status' | 'body' | 'patch' | 'fault' | 'offContract'>;

// These lead to the recorded platform or hold its credentials, so the mock's own take their place.
const OWN_FIELDS = ['token', 'webSocketUrl', 'redirectUrl'];
// A period such as "last 24 hours" never asks for the same instants twice.
const PERIOD_FIELDS = ['from', 'to'];

const without = (fields: string[], record: object) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !fields.includes(name)));

function parse(text?: string): { value?: unknown } | undefined {
  try {
    return { value: text ? JSON.parse(text) : undefined };
  } catch {
    return undefined;
  }
}

function answerOf(
  operation: Operation,
  { status, content }: Entry['response'],
): Answer | undefined {
  if (status <= 0) return { fault: 'drop' };
  // The recording does not have this answer: it was cached, or too long to keep.
  if (status === 304 || (content.text === undefined && status !== 204)) return undefined;
  const succeeded = status === successStatus(operation);
  const text = Buffer.from(content.text ?? '', content.encoding === 'base64' ? 'base64' : 'utf8');
  const parsed = parse(text.toString());
  if (!parsed) return succeeded ? { fault: 'malformed' } : { status, offContract: true };

  const body = parsed.value;
  const offContract = validateResponse(operation, status, body, 'closed').length > 0;
  if (succeeded && isRecord(body) && OWN_FIELDS.some((field) => field in body)) {
    return { patch: without(OWN_FIELDS, body), offContract };
  }
  return { status, body, offContract };
}

const conditionOf = ({ path, query, headers, body }: RequestParts): Rule['when'] => ({
  path,
  query: without(PERIOD_FIELDS, query),
  ...(Boolean(headers['x-target-customer']) && {
    headers: { 'x-target-customer': headers['x-target-customer'] },
  }),
  ...(isRecord(body) && { body: without(PERIOD_FIELDS, body) }),
});

/** The calls of the contract from sign-in on, with their answers. */
function recordedCalls(entries: Entry[]) {
  const calls = entries.flatMap(({ request, response }) => {
    const call = readRequest(request.method, new URL(request.url), {
      headers: Object.fromEntries(request.headers.map((h) => [h.name.toLowerCase(), h.value])),
      body: parse(request.postData?.text)?.value,
    });
    const answer = call && answerOf(call.operation, response);
    return answer ? { call, answer } : [];
  });
  // A visit starts with 401s. Replayed, they would send someone who has signed in back to sign in.
  const signedIn = calls.findIndex(({ answer }) => answer.status !== 401);
  return calls.slice(Math.max(signedIn, 0));
}

/** Rules that give each recorded call its recorded answers in order, and then the last for good. */
export function rulesFromRecording(entries: Entry[]): Rule[] {
  const byCall = new Map<string, Rule[]>();
  for (const { call, answer } of recordedCalls(entries)) {
    const rule = { operation: call.operation.id, when: conditionOf(call.parts), ...answer };
    const key = JSON.stringify([rule.operation, rule.when]);
    const rules = byCall.get(key) ?? [];
    const last = rules.at(-1);
    if (last?.times && isDeepStrictEqual(last, { ...rule, times: last.times })) last.times++;
    else rules.push({ ...rule, times: 1 });
    byCall.set(key, rules);
  }
  // A condition also matches any call that says more, so the longest must be tried first.
  return [...byCall]
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([, rules]) =>
      rules.map(({ times, ...rule }, index) =>
        index < rules.length - 1 ? { ...rule, times } : rule,
      ),
    );
}
