import type { Operation } from '@parapet/api-contract/operations';
import { readCookie } from '@parapet/platform-server/browser/cookies';
import { forbidden, unauthorized } from '@parapet/platform-server/errors';
import { header } from '@parapet/platform-server/request';
import { requireRight } from '@parapet/platform-server/rights';
import type { FastifyRequest } from 'fastify';
import { bearerToken, handOffsOf } from '../areas/sso/hand-offs';
import { worldOfBrowser } from '../world/browser';
import { homeOf, customerOf } from '../world/tenant';
import type { World } from '../world/world';
import type { Worlds } from '../world/worlds';

/** The world whose journal gets the call, even one that is then refused. */
export function worldOfCall(request: FastifyRequest, worlds: Worlds) {
  // A signed address carries a ticket, which like a token starts with its world's id.
  const { ticket } = (request.params ?? {}) as { ticket?: string };
  const token = ticket ?? header(request, 'x-session-token') ?? bearerToken(request.headers);
  return worlds.ofToken(token) ?? worldOfBrowser(request, worlds);
}

function handOffSession(request: FastifyRequest, world: World) {
  const handOff = handOffsOf(world).get(bearerToken(request.headers));
  if (!handOff) throw unauthorized('The bearer token is missing or not valid.');
  if (handOff.expiresAt <= world.clock.now()) throw unauthorized('The bearer token has expired.');
  return handOff.session;
}

function tokenSession(request: FastifyRequest, world: World) {
  const token = header(request, 'x-session-token');
  if (!token) throw unauthorized('The x-session-token header is missing.');
  const session = world.sessions.get(token);
  if (!session) throw unauthorized('The session token is not valid.');
  if (session.cookie && session.cookie !== readCookie(request, 'session')) {
    throw unauthorized("A browser's token works only with its session cookie.");
  }
  return session;
}

/** Who calls and for which company. Throws the 401 or 403 when they may not. */
export function authorize(operation: Operation, request: FastifyRequest, world: World) {
  if (operation.security === 'none') {
    const person = world.people.first;
    return { world, person, session: undefined, tenant: homeOf(person) };
  }

  const session = (operation.security === 'bearer' ? handOffSession : tokenSession)(request, world);
  const endReason = world.sessions.endReason(session);
  if (endReason) throw unauthorized(endReason);
  const { person } = session;
  requireRight(operation, person.account.rights);
  const customer = header(request, 'x-target-customer');
  const tenant = customer ? customerOf(person, customer) : homeOf(person);
  if (!tenant) throw forbidden(`This account may not work for the customer "${customer}".`);
  return { world, person, session, tenant };
}
