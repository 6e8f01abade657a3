import { clearCookie, readCookie, setCookie } from '@parapet/platform-server/browser/cookies';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Person, World } from './world';
import type { Worlds } from './worlds';

export const worldOfBrowser = (request: FastifyRequest, worlds: Worlds) =>
  worlds.get(readCookie(request, 'world') ?? '') ?? worlds.default;

function sessionOfBrowser(request: FastifyRequest, world: World) {
  const session = world.sessions.get(readCookie(request, 'token') ?? '');
  return session?.cookie && session.cookie === readCookie(request, 'session') ? session : undefined;
}

/** For pages that a browser opens by itself, with no token header. */
export function signedInPerson(request: FastifyRequest, world: World) {
  const session = sessionOfBrowser(request, world);
  return session && !world.sessions.endReason(session) ? session.person : undefined;
}

/** The world's cookie stays, so that the next sign-in is to the same world. */
export function signOutBrowser(reply: FastifyReply, worlds: Worlds) {
  const world = worldOfBrowser(reply.request, worlds);
  const session = sessionOfBrowser(reply.request, world);
  if (session) world.sessions.remove(session);
  clearCookie(reply, 'session');
  clearCookie(reply, 'token');
}

export function signInBrowser(reply: FastifyReply, person: Person) {
  const { world } = person;
  const { token, cookie = '' } = world.signIn('browser', person);
  setCookie(reply, 'world', world.id);
  setCookie(reply, 'session', cookie);
  setCookie(reply, 'token', token);
}
