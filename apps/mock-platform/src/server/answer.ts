import { setTimeout as sleep } from 'node:timers/promises';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import {
  requestValidator,
  validateResponse,
  type RequestParts,
} from '@parapet/api-contract/validators';
import type { FastifyRequest } from 'fastify';
import type { Rule } from '../control/types';
import { Download } from '../handlers/types';
import { publicHost } from './cookies';
import { mergePatch } from '../scenarios/merge';
import { admit } from './access';
import { preparedFor } from './answer-cache';
import { describeViolations, HttpError, toHttpError } from './errors';
import type { Exchange } from './exchange';
import { errorBody, fixedAnswer } from './rule-answer';

function readBody({ body, headers }: FastifyRequest) {
  const wrong = (rule: string, message: string) => ({
    unreadable: [{ field: 'body', rule, message: `${message} (${rule}).`, path: [] }],
  });
  if (typeof body !== 'string' || body === '') return {};
  if (!headers['content-type']?.toLowerCase().startsWith('application/json')) {
    return wrong('content', 'body must be sent as application/json');
  }
  try {
    return { body: JSON.parse(body) as unknown };
  } catch {
    return wrong('syntax', 'body is not valid JSON');
  }
}

/** Takes a call through access, the contract, the rules and the handler, and checks the answer. */
export function answerer(operation: Operation, handler: (call: object) => unknown) {
  const validateRequest = requestValidator(operation, 'closed');
  const success = successStatus(operation);

  function accept(exchange: Exchange) {
    const { request, world } = exchange;
    const { session, tenant } = admit(operation, request, world);
    if (operation.extension && !world.account.extensions.includes(operation.extension)) {
      exchange.entry.unmatched = true;
      throw new HttpError(404, 404, `The extension "${operation.extension}" is not on offer.`);
    }

    const read: { body?: unknown; unreadable?: ReturnType<typeof validateRequest> } =
      readBody(request);
    const call = {
      path: request.params as RequestParts['path'],
      query: request.query as RequestParts['query'],
      headers: request.headers,
      body: read.body,
      world,
      tenant,
      session,
      origin: `${request.protocol}://${publicHost(request)}`,
      callerIp: request.ip,
    };
    const violations = read.unreadable ?? validateRequest(call);
    if (violations.length === 0) return call;
    exchange.noteViolations('request', violations);
    const message = describeViolations(violations);
    throw new HttpError(400, 400, message, errorBody(operation, 400, 400, message));
  }

  function check(status: number, body: unknown) {
    const prepared = status === success ? preparedFor(body) : undefined;
    if (prepared?.checkedFor === operation.id) return [];
    const violations = validateResponse(operation, status, body, 'closed');
    if (prepared && violations.length === 0) prepared.checkedFor = operation.id;
    return violations;
  }

  function finish(exchange: Exchange, status: number, body: unknown, rule?: Rule) {
    const unchecked = rule?.offContract || exchange.entry.unmatched || body instanceof Download;
    const violations = unchecked ? [] : check(status, body);
    if (violations.length === 0) return exchange.send(status, body);
    exchange.noteViolations('response', violations);
    const message = `The mock's answer breaks the contract: ${describeViolations(violations)}`;
    exchange.send(500, { error: { code: 500, message } });
  }

  async function followRule(exchange: Exchange, call: object, rule: Rule) {
    if (rule.delayMs) await sleep(rule.delayMs, undefined, { ref: false });
    if (rule.fault === 'malformed') {
      return exchange.sendText(success === 204 ? 502 : success, '{"data": [{"id": ');
    }
    if (rule.fault) return exchange.breakConnection(rule.fault);
    const fixed = fixedAnswer(operation, rule);
    if (fixed) return finish(exchange, fixed.status, fixed.body, rule);
    const body = await handler(call);
    finish(exchange, success, rule.patch ? mergePatch(body, rule.patch) : body, rule);
  }

  return (exchange: Exchange) => {
    const succeed = (body: unknown) => finish(exchange, success, body);
    const fail = (error: unknown) => {
      const { status, body } = toHttpError(error);
      finish(exchange, status, body);
    };
    exchange.entry.operationId = operation.id;
    // Most handlers answer at once, and then no promise is made.
    try {
      const call = accept(exchange);
      const rule = exchange.world.rules.take(operation, call);
      if (rule) {
        exchange.entry.ruleId = rule.id;
        followRule(exchange, call, rule).catch(fail);
        return;
      }
      const body = handler(call);
      if (body instanceof Promise) body.then(succeed).catch(fail);
      else succeed(body);
    } catch (error) {
      fail(error);
    }
  };
}
