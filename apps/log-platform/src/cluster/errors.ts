import { refuse } from '@parapet/platform-server/causes';
import { HttpError } from '@parapet/platform-server/errors';

/** The cluster could not do what was asked. Nothing was lost. */
export class StoreFailure extends HttpError {
  constructor(reason: 'storeDown' | 'storePartial' | 'tooBroad', message: string, limit?: number) {
    const { status, body } = refuse(message, { reason, limit }, reason === 'tooBroad' ? 400 : 503);
    super(status, status, message, body);
  }
}

export const partialAnswer = (why: string) =>
  new StoreFailure('storePartial', `OpenSearch gave only part of the answer: ${why}`);

export const tooManyEvents = (limit: number) =>
  new StoreFailure(
    'tooBroad',
    `This would read over ${limit.toLocaleString('en')} events from OpenSearch. Choose a shorter period or a narrower search.`,
    limit,
  );

interface Explained {
  type?: string;
  reason?: string;
  caused_by?: Explained;
  root_cause?: Explained[];
}

export function reasonOf(error: Explained): string {
  const deeper = error.root_cause?.[0] ?? error.caused_by;
  return deeper ? reasonOf(deeper) : [error.type, error.reason].filter(Boolean).join(': ');
}

const UNTRUSTED = /self.signed|unable to (?:verify|get)|certificate/i;

/** The client's own errors hold the request, and with it the password, so none is passed on. */
export function explainFailure(error: unknown, place: string) {
  const { name, message } = error as Error;
  const down = (why: string) => new StoreFailure('storeDown', `OpenSearch at ${place} ${why}`);
  if (name !== 'ResponseError') {
    const advice = UNTRUSTED.test(message) ? ' Name its authority with --store-ca.' : '';
    return down(`does not answer: ${message || name}.${advice}`);
  }
  const { statusCode, body } = error as { statusCode: number; body?: { error?: Explained } };
  const why = (body?.error && reasonOf(body.error)) || `status ${statusCode}`;
  if (statusCode === 401) {
    return down('refused the sign-in. Check --store-user and PARAPET_STORE_PASSWORD.');
  }
  const isSearch = body?.error?.type === 'search_phase_execution_exception';
  return isSearch ? partialAnswer(why) : down(`refused: ${why}`);
}
