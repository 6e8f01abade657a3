import { ApiError } from '@parapet/api-contract';
import i18next from 'i18next';
import { describeRefusal } from './causes';

/** Why something failed and what to do next, in the user's language. */
export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return i18next.t('error.unexpected');
  if (error.failure !== 'http') return i18next.t(`error.${error.failure}`);
  return describeRefusal(error) ?? i18next.t(error.status === 404 ? 'error.404' : 'error.common');
}

/** The line that lets support find a failed call. */
export function traceLine(error: unknown): string | undefined {
  return error instanceof ApiError ? i18next.t('error.trace', { id: error.traceId }) : undefined;
}
