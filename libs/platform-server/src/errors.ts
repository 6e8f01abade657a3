import type { Violation } from '@parapet/api-contract/validators';

/** An answer with an error status. `body` replaces the usual `{error: {code, message}}`. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: unknown;

  constructor(status: number, code: number, message: string, body?: unknown) {
    super(message);
    this.status = status;
    this.body = body ?? { error: { code, message } };
  }
}

export const badRequest = (message: string, code = 400) => new HttpError(400, code, message);
export const unauthorized = (message: string) => new HttpError(401, 401, message);
export const forbidden = (message: string) => new HttpError(403, 403, message);
export const notFound = (what: string, id: string | number) =>
  new HttpError(404, 404, `No ${what} has the id ${JSON.stringify(id)}.`);

const VIOLATIONS_NAMED = 10;

export const describeViolations = (violations: readonly Pick<Violation, 'message'>[]) =>
  violations
    .slice(0, VIOLATIONS_NAMED)
    .map(({ message }) => message)
    .join(' ');

/** Keeps the status of our own errors and of Fastify's refusals; anything else is a 500. */
export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  const { statusCode = 500, message } = error as Error & { statusCode?: number };
  if (statusCode >= 500) console.error(error);
  return new HttpError(statusCode, statusCode, message);
}
