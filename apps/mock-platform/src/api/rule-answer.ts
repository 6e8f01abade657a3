import { STATUS_CODES } from 'node:http';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { errorBody } from '@parapet/platform-server/api/error-body';
import { ruleStatus, type Rule } from '../data/scenarios/rule';

/** The answer that a rule gives in the handler's place, if it gives one. */
export function fixedAnswer(operation: Operation, rule: Rule) {
  const status = ruleStatus(operation, rule);
  if ('body' in rule) return { status, body: rule.body };
  if (status === successStatus(operation)) return undefined;
  const message = `${STATUS_CODES[status] ?? 'Failure'}, by a rule of the mock.`;
  return { status, body: errorBody(operation, status, rule.code ?? status, message) };
}
