import type { OperationId } from '@parapet/api-contract';
import {
  isWrite,
  operations,
  successStatus,
  type Operation,
} from '@parapet/api-contract/operations';
import { requestValidator, type RequestParts } from '@parapet/api-contract/validators';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { toHttpError } from '../errors';
import { publicHost } from '../request';
import { readBody } from './body';
import type { Exchange } from './exchange';
import { Retries, retryKeyOf } from './retries';

/** What a platform decides about each call, in this order. */
export interface Steps<Own extends Exchange, Context extends object> {
  open: (operation: Operation, request: FastifyRequest, reply: FastifyReply) => Own;
  /** What the handler gets besides the request. Throws the 401 or 403. */
  authorize: (operation: Operation, exchange: Own) => Context;
  /** Names the user and the customer, to whom a retry key belongs. */
  callerOf: (context: Context) => string;
  offers: (extension: string, exchange: Own) => boolean;
  /** Gives a promise when it answers a valid call in the handler's place. `handle` runs that. */
  intercept?: (
    operation: Operation,
    exchange: Own,
    call: RequestParts,
    handle: () => unknown,
  ) => Promise<void> | undefined;
  handlers: Partial<Record<OperationId, (call: never) => unknown>>;
}

/** Takes a call through access, the contract and its handler. */
function answerer<Own extends Exchange, Context extends object>(
  operation: Operation,
  steps: Steps<Own, Context>,
  retries: Retries,
) {
  const validateRequest = requestValidator(operation, 'closed');
  const handler = steps.handlers[operation.id] as (call: object) => unknown;
  const success = successStatus(operation);

  function accept(exchange: Own, context: object) {
    const { request } = exchange;
    const { body, unreadable } = readBody(operation, request);
    const call = {
      path: request.params as RequestParts['path'],
      query: request.query as RequestParts['query'],
      headers: request.headers,
      body,
      origin: `${request.protocol}://${publicHost(request)}`,
      callerIp: request.ip,
      abandoned: () => exchange.abandoned(),
      ...context,
    };
    const violations = unreadable ?? validateRequest(call);
    if (violations.length > 0) throw exchange.brokenRequest(operation, violations);
    return call;
  }

  return (exchange: Own) => {
    const succeed = (body: unknown) => exchange.answer(operation, success, body);
    const fail = (error: unknown) => exchange.fail(operation, error);
    // Many handlers answer at once, and then no promise is made.
    try {
      const context = steps.authorize(operation, exchange);
      const { extension } = operation;
      if (extension && !steps.offers(extension, exchange)) {
        return exchange.refuseExtension(extension);
      }
      const call = accept(exchange, context);
      const handle = () =>
        isWrite(operation) && retryKeyOf(call.headers)
          ? retries.once(steps.callerOf(context), operation, call, () => handler(call))
          : handler(call);
      const intercepted = steps.intercept?.(operation, exchange, call, handle);
      if (intercepted) return void intercepted.catch(fail);
      const body = handle();
      if (body instanceof Promise) body.then(succeed).catch(fail);
      else succeed(body);
    } catch (error) {
      fail(error);
    }
  };
}

/** One route for each operation of the contract. */
export async function routeOperations<Own extends Exchange, Context extends object>(
  app: FastifyInstance,
  steps: Steps<Own, Context>,
) {
  const retries = new Retries();

  function route(scope: FastifyInstance, operation: Operation) {
    const answer = answerer(operation, steps, retries);
    scope.route({
      method: operation.method,
      url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
      exposeHeadRoute: false,
      // For what is refused before the handler, such as a body that is too large.
      errorHandler(error, request, reply) {
        const { status, body } = toHttpError(error);
        steps.open(operation, request, reply).send(status, body);
      },
      handler(request, reply) {
        answer(steps.open(operation, request, reply));
      },
    });
  }

  for (const operation of operations) if (!operation.upload) route(app, operation);
  await app.register(async (uploads) => {
    // The body stays unread, and so is under no limit but its handler's.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', (_request, _body, done) => done(null));
    for (const operation of operations) if (operation.upload) route(uploads, operation);
  });
}
