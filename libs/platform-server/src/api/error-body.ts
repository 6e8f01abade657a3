import type { Schemas } from '@parapet/api-contract';
import type { Operation } from '@parapet/api-contract/operations';
import { validateResponse } from '@parapet/api-contract/validators';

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
