import type { Schemas } from '@parapet/api-contract';
import type { Violation } from '@parapet/api-contract/validators';
import { fieldName } from '@parapet/api-contract/violations';
import { HttpError } from './errors';

type Cause = Schemas['ErrorCause'];

const CAUSES_NAMED = 10;
const NOT_BLANK = String.raw`\S`;

/** A refusal whose cause a console can put into the user's language, beside its field. */
export const refuse = (message: string, cause: Cause, status = 400) =>
  new HttpError(status, status, message, { error: { code: status, message, causes: [cause] } });

function reasonOf({ rule, demand, found }: Violation): Omit<Cause, 'field'> {
  if (rule === 'maxLength') return { reason: 'tooLong', limit: Number(demand) };
  if (rule === 'maxItems') return { reason: 'tooMany', limit: Number(demand) };
  const isEmpty = found === '' || demand === NOT_BLANK || (rule === 'minItems' && demand === 1);
  if (rule === 'required' || isEmpty) return { reason: 'required' };
  if (demand === 'email') return { reason: 'notEmail' };
  return { reason: demand === 'uri' ? 'notUrl' : 'invalid' };
}

/** What a request's breaches of the contract mean to the person who filled in its fields. */
export const causesOf = (violations: readonly Violation[]): Cause[] =>
  violations
    .slice(0, CAUSES_NAMED)
    .map((each) => ({ ...reasonOf(each), field: fieldName('', each.path) || undefined }));
