import { ApiError } from '@parapet/api-contract';
import { hashKey } from '@tanstack/react-query';

/** A write that was sent, and has not succeeded. */
export interface Attempt {
  request: string;
  key: string;
}

export type RetryHeaders = { 'idempotency-key': string };

/** A gateway gave up on the platform, which may have carried on. */
const GATEWAY_FAILURES = [502, 504];

// `crypto.randomUUID` is missing on plain HTTP origins.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const retryHeaders = (key = newKey()): RetryHeaders => ({ 'idempotency-key': key });

/** The last attempt again if it asked for the same, so that the platform knows the retry. */
export function attemptAt(asked: unknown, last: Attempt | undefined): Attempt {
  const request = hashKey([asked]);
  return last?.request === request ? last : { request, key: newKey() };
}

/** Whether a failed write may have been done all the same. */
export const isUnanswered = (error: unknown) =>
  error instanceof ApiError &&
  error.failure !== 'request' &&
  (error.failure !== 'http' || GATEWAY_FAILURES.includes(error.status));

export const isConflict = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status === 409;
