import { ApiError } from '@parapet/api-contract';
import i18next, { type ParseKeys } from 'i18next';

/** The causes that the platform gave for a refusal, in the user's language, each with its field. */
export function causesOf(error: unknown): { field?: string; text: string }[] {
  if (!(error instanceof ApiError)) return [];
  return (error.causes ?? []).map(({ reason, field, value, limit }) => ({
    field,
    // A platform may know more reasons than this console.
    text: i18next.t(`cause.${reason}` as ParseKeys, error.message, { value, limit }),
  }));
}

/** Why the platform refused, if its answer tells. */
export function describeRefusal(error: unknown): string | undefined {
  const texts = new Set(causesOf(error).map(({ text }) => text));
  if (texts.size > 0) return [...texts].join(' ');
  const status = error instanceof ApiError && error.status;
  if (status === 403) return i18next.t('error.forbidden');
  return status === 413 || status === 429 ? i18next.t(`error.${status}`) : undefined;
}
