import { operations } from '@parapet/api-contract/operations';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { JournalEntry } from '../control/types';
import { handlers } from '../handlers';
import { nearestOperation } from '../scenarios/mistakes';
import type { Worlds } from '../world/worlds';
import { worldOfCall } from './access';
import { answerer } from './answer';
import { HttpError, toHttpError } from './errors';
import { Exchange } from './exchange';

interface ApiOptions {
  worlds: Worlds;
  log?: (entry: JournalEntry) => void;
}

/** One route for each operation of the contract. */
export async function api(app: FastifyInstance, { worlds, log }: ApiOptions) {
  for (const operation of operations) {
    const answer = answerer(operation, handlers[operation.id] as (call: object) => unknown);
    app.route({
      method: operation.method,
      url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
      exposeHeadRoute: false,
      // For what Fastify refuses before the handler, such as a body that is too large.
      errorHandler(error, request, reply) {
        const exchange = new Exchange(request, reply, worldOfCall(request, worlds), log);
        const { status, body } = toHttpError(error);
        exchange.entry.operationId = operation.id;
        exchange.send(status, body);
      },
      handler(request, reply) {
        answer(new Exchange(request, reply, worldOfCall(request, worlds), log));
      },
    });
  }
}

/**
 * Answers what no route matches, with a 404 unless the router gave another `refusal`.
 * A call meant for the API is marked in its world's journal.
 */
export function unmatched(
  request: FastifyRequest,
  reply: FastifyReply,
  { worlds, log }: ApiOptions,
  refusal?: HttpError,
) {
  const [path = ''] = request.url.split('?');
  const call = `${request.method} ${path}`;
  const isForApi = /^\/(ui|public)\//.test(path) || 'x-session-token' in request.headers;
  const message = isForApi
    ? `No operation matches ${call}.${nearestOperation(call)}`
    : `There is nothing at ${call}.`;
  const { status, body } = refusal ?? new HttpError(404, 404, message);
  if (!isForApi) return void reply.code(status).send(body);

  const exchange = new Exchange(request, reply, worldOfCall(request, worlds), log);
  exchange.entry.unmatched = true;
  exchange.send(status, body);
}
