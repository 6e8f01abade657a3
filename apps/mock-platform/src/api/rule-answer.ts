import { STATUS_CODES } from 'node:http';
import type { Schemas } from '@parapet/api-contract';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { validateResponse } from '@parapet/api-contract/validators';
import { ruleStatus, type Rule } from '../data/scenarios/rule';

/** What the two simulation triggers call a request that breaks the contract. */
const INVALID_TRIGGER = 132333;

/** An error in the shape that this operation gives it. */
export function errorBody(
  operation: Operation,
  status: number,
  code: number,
  message: string,
  causes?: Schemas['ErrorCause'][],
) {
  const body = { error: { code, message, ...(causes && { causes }) } };
  const wantsInfo = validateResponse(operation, status, body, 'open').some(
    ({ field }) => field === 'body.info',
  );
  const number = code === status ? INVALID_TRIGGER : code;
  return wantsInfo ? { info: { number }, error: { code: number, message } } : body;
}

/** The answer that a rule gives in the handler's place, if it gives one. */
export function fixedAnswer(operation: Operation, rule: Rule) {
  const status = ruleStatus(operation, rule);
  if ('body' in rule) return { status, body: rule.body };
  if (status === successStatus(operation)) return undefined;
  const message = `${STATUS_CODES[status] ?? 'Failure'}, by a rule of the mock.`;
  return { status, body: errorBody(operation, status, rule.code ?? status, message) };
}
