import type { Schemas } from '@parapet/api-contract';
import { responseSchema, type Operation } from '@parapet/api-contract/operations';
import { validateResponse, type Violation } from '@parapet/api-contract/validators';
import type { Answer } from './platform';
import { finding, type Finding } from './result';

const MOST_REASONS = 10;
const LONGEST_QUOTE = 80;

export const quote = (value: unknown) => {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
};

export function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A fault that repeats in every row of a list is said once. */
function describe(violations: readonly Violation[]) {
  const alike = new Map<string, { first: Violation; count: number }>();
  for (const violation of violations) {
    const key = violation.message.replace(/\[\d+\]/g, '[]');
    const { first = violation, count = 0 } = alike.get(key) ?? {};
    alike.set(key, { first, count: count + 1 });
  }
  const reasons = [...alike.values()]
    .slice(0, MOST_REASONS)
    .map(({ first: { message, found }, count }) => {
      const value = found === undefined ? '' : ` Found ${quote(found)}.`;
      return message + value + (count > 1 ? ` The same in ${count - 1} more.` : '');
    });
  const left = alike.size - reasons.length;
  return left > 0 ? [...reasons, `And ${left} more.`] : reasons;
}

function faultsIn(operation: Operation, answer: Answer, body: unknown) {
  const { status, mediaType, text, location } = answer;
  const schema = responseSchema(operation, status);
  if (schema === undefined) {
    const documented = Object.keys(operation.responses).join(', ');
    const redirect = location ? ` It redirects to ${quote(location)}.` : '';
    return [`status ${status} is not documented; the contract has ${documented}.${redirect}`];
  }
  if (schema === null) return [];
  if (body === undefined) return [`body of the ${status} is not JSON. Found ${quote(text)}.`];
  const faults = describe(validateResponse(operation, status, body, 'open'));
  if (mediaType === 'application/json') return faults;
  return [`content-type must be application/json. Found ${quote(mediaType)}.`, ...faults];
}

/** What one answer says about an operation. Only a success that fits the contract passes. */
export function judge(operation: Operation, answer: Answer): Finding & { body: unknown } {
  const { status } = answer;
  const body = parse(answer.text);
  const faults = faultsIn(operation, answer, body);
  if (faults.length > 0) return { ...finding('failed', ...faults), body };
  if (status < 400) return { ...finding('passed'), body };

  const { error } = (body ?? {}) as Partial<Schemas['ErrorBody']>;
  const said = `Answered ${status}${error ? ` ${quote(error.message)}` : ''}`;
  return status >= 500
    ? { ...finding('failed', `${said} to a valid request.`), body }
    : { ...finding('unexercised', `${said}, so its success was not seen.`), body };
}
