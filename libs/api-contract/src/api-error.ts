import type { components } from './generated/schema';

type ErrorCause = components['schemas']['ErrorCause'];

/** How a call went wrong: an error status, no connection, no answer in time, or an unreadable one. */
export type ApiFailure = 'http' | 'network' | 'timeout' | 'malformed' | 'request';

export interface ApiErrorDetails {
  failure: ApiFailure;
  /** The HTTP status, or 0 when no answer came. */
  status: number;
  /** The platform's error number, when the answer has one. */
  code?: number;
  /** Why the platform refused, when it says so as data. */
  causes?: readonly ErrorCause[];
  /** Those of an answer with an error status, such as `Retry-After`. */
  headers?: Headers;
  traceId: string;
  method: string;
  /** The contract's path, with its placeholders, so it holds nothing private. */
  path: string;
}

/** The only error that the client throws, a caller's own cancellation aside. */
export class ApiError extends Error implements ApiErrorDetails {
  override readonly name = 'ApiError';
  readonly failure: ApiFailure;
  readonly status: number;
  readonly code?: number;
  readonly causes?: readonly ErrorCause[];
  readonly headers?: Headers;
  readonly traceId: string;
  readonly method: string;
  readonly path: string;

  constructor(message: string, details: ApiErrorDetails) {
    super(message);
    this.failure = details.failure;
    this.status = details.status;
    this.code = details.code;
    this.causes = details.causes;
    this.headers = details.headers;
    this.traceId = details.traceId;
    this.method = details.method;
    this.path = details.path;
  }
}
