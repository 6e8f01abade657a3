import type { FastifyReply, FastifyRequest } from 'fastify';
import type { World } from '../world/world';
import type { Worlds } from '../world/worlds';

type Kind = 'world' | 'session' | 'token';

/** Where the browser reached us, which a proxy in between passes on. */
export const publicHost = ({ headers }: FastifyRequest) =>
  String(headers['x-forwarded-host'] ?? headers.host ?? '');

// Browsers share cookies between the ports of a host, so each mock names its own.
function cookieName(request: FastifyRequest, kind: Kind) {
  const port = /:(\d+)$/.exec(publicHost(request))?.[1];
  return port ? `parapet_${kind}_${port}` : `parapet_${kind}`;
}

export const readCookie = (request: FastifyRequest, kind: Kind) =>
  request.server.parseCookie(request.headers.cookie ?? '')[cookieName(request, kind)];

export const worldOfBrowser = (request: FastifyRequest, worlds: Worlds) =>
  worlds.get(readCookie(request, 'world') ?? '') ?? worlds.default;

function sessionOfBrowser(request: FastifyRequest, world: World) {
  const session = world.sessions.get(readCookie(request, 'token') ?? '');
  return session?.cookie && session.cookie === readCookie(request, 'session') ? session : undefined;
}

/** For pages that a browser opens by itself, with no token header. */
export function isSignedIn(request: FastifyRequest, world: World) {
  const session = sessionOfBrowser(request, world);
  return session !== undefined && !world.sessions.whyOver(session);
}

/** The world's cookie stays, so that the next sign-in is to the same world. */
export function signOutBrowser(reply: FastifyReply, worlds: Worlds) {
  const world = worldOfBrowser(reply.request, worlds);
  const session = sessionOfBrowser(reply.request, world);
  if (session) world.sessions.remove(session);
  for (const kind of ['session', 'token'] as const) {
    reply.clearCookie(cookieName(reply.request, kind), { path: '/' });
  }
}

export function signInBrowser(reply: FastifyReply, world: World) {
  const { token, cookie = '' } = world.signIn('browser');
  const set = (kind: Kind, value: string) =>
    reply.setCookie(cookieName(reply.request, kind), value, {
      path: '/',
      sameSite: 'lax',
      httpOnly: kind !== 'token',
    });
  set('world', world.id);
  set('session', cookie);
  set('token', token);
}
