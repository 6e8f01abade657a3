import { describeError } from '#services/errors/describe-error';
import { ApiError } from '@parapet/api-contract';

/** The platform's own words where it gave only those, since they name such things as a full disk. */
export const reasonFor = (error: unknown): string =>
  error instanceof ApiError &&
  error.code !== undefined &&
  error.status !== 403 &&
  !error.causes?.length
    ? error.message
    : describeError(error);
