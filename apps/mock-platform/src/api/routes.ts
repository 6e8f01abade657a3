import { randomUUID } from 'node:crypto';
import { routeOperations } from '@parapet/platform-server/api/routes';
import { HttpError } from '@parapet/platform-server/errors';
import { measureJson } from '@parapet/platform-server/json-size';
import { callName } from '@parapet/platform-server/request';
import { nothingThere } from '@parapet/platform-server/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { handlers } from '../areas';
import { nearestOperation } from '../data/scenarios/mistakes';
import { definePersonState } from '../world/state';
import { makeRoom, outOfMemory } from '../world/make-room';
import type { Worlds } from '../world/worlds';
import { authorize, worldOfCall } from './access';
import { WorldExchange } from './exchange';
import { followRule } from './follow-rule';

interface ApiOptions {
  worlds: Worlds;
  /** `false` prints a line for each call. */
  quiet: boolean;
}

/** A reset gives everyone a new one, and so forgets their retry keys. */
const callerId = definePersonState(() => randomUUID());

/** The contract's operations, each answered by the caller's world and its rules. */
export const api = (app: FastifyInstance, { worlds, quiet }: ApiOptions) =>
  routeOperations<WorldExchange, ReturnType<typeof authorize>>(app, {
    open(operation, request, reply) {
      const exchange = new WorldExchange(request, reply, worldOfCall(request, worlds), quiet);
      exchange.entry.operationId = operation.id;
      return exchange;
    },
    callerOf: ({ person, tenant }) => `${callerId(person)} ${tenant.id}`,
    authorize(operation, { request, world }) {
      const bodyBytes = typeof request.body === 'string' ? measureJson(request.body).heapBytes : 0;
      if (!makeRoom(worlds, bodyBytes)) throw outOfMemory(503);
      return authorize(operation, request, world);
    },
    offers: (extension, { world }) => world.account.extensions.includes(extension),
    intercept(operation, exchange, call, handle) {
      const rule = exchange.world.rules.take(operation, call);
      if (!rule) return undefined;
      exchange.entry.ruleId = rule.id;
      return followRule(rule, operation, exchange, handle);
    },
    handlers,
  });

/** Answers what no route matches. A call meant for the API is marked in its world's journal. */
export function unmatched(
  request: FastifyRequest,
  reply: FastifyReply,
  { worlds, quiet }: ApiOptions,
  refusal?: HttpError,
) {
  const isForApi = /^\/(ui|public)\//.test(request.url) || 'x-session-token' in request.headers;
  if (!isForApi) return nothingThere(request, reply, refusal);

  const call = callName(request);
  const { status, body } =
    refusal ?? new HttpError(404, 404, `No operation matches ${call}.${nearestOperation(call)}`);
  const exchange = new WorldExchange(request, reply, worldOfCall(request, worlds), quiet);
  // These fill journals too.
  makeRoom(worlds, 0);
  exchange.entry.unmatched = true;
  exchange.send(status, body);
}
