import type { Operation } from '@parapet/api-contract/operations';
import { validateResponse, type Violation } from '@parapet/api-contract/validators';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { causesOf } from '../causes';
import { describeViolations, HttpError, toHttpError } from '../errors';
import { header } from '../request';
import { Download } from './download';
import { errorBody } from './error-body';

export const JSON_TYPE = 'application/json; charset=utf-8';

/** One call on its way to an answer. A platform extends it to watch or change the steps. */
export class Exchange {
  #abandoned: AbortSignal | undefined;

  constructor(
    readonly request: FastifyRequest,
    protected readonly reply: FastifyReply,
  ) {}

  /** Sends the answer if it fits the contract, and a 500 that says why if not. */
  answer(operation: Operation, status: number, body: unknown) {
    const violations =
      body instanceof Download ? [] : validateResponse(operation, status, body, 'closed');
    if (violations.length === 0) return this.send(status, body);
    const { body: failure } = this.brokenAnswer(operation, violations);
    this.send(500, failure);
  }

  /** Aborts once the connection has no more use for the answer. */
  abandoned() {
    if (this.#abandoned) return this.#abandoned;
    const closed = new AbortController();
    if (this.reply.raw.destroyed) closed.abort();
    else this.reply.raw.once('close', () => closed.abort());
    return (this.#abandoned = closed.signal);
  }

  fail(operation: Operation, error: unknown) {
    if (this.#abandoned?.aborted) return;
    const { status, body } = toHttpError(error);
    this.answer(operation, status, body);
  }

  refuseExtension(extension: string) {
    this.send(404, new HttpError(404, 404, `The extension "${extension}" is not on offer.`).body);
  }

  brokenRequest(operation: Operation, violations: readonly Violation[]) {
    const message = describeViolations(violations);
    const body = errorBody(operation, 400, 400, message, causesOf(violations));
    return new HttpError(400, 400, message, body);
  }

  send(status: number, body: unknown) {
    if (!(body instanceof Download)) return this.sendText(status, JSON.stringify(body));
    this.begin(status)
      .type(body.contentType)
      .header('content-disposition', `attachment; filename="${body.fileName}"`)
      .send(body.bytes);
  }

  sendText(status: number, text: string | undefined) {
    const reply = this.begin(status);
    if (text !== undefined) reply.header('content-type', JSON_TYPE);
    reply.send(text);
  }

  protected brokenAnswer({ id }: Operation, violations: readonly Violation[]) {
    const message = `The answer to ${id} breaks the contract: ${describeViolations(violations)}`;
    return toHttpError(new Error(message));
  }

  protected begin(status: number) {
    const traceId = header(this.request, 'x-trace-id');
    if (traceId) this.reply.header('x-trace-id', traceId);
    return this.reply.code(status).header('cache-control', 'no-store');
  }
}
