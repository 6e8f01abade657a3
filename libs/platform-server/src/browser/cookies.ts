import type {} from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { publicHost } from '../request';

// Browsers share cookies between the ports of a host, so each platform names its own.
function cookieName(request: FastifyRequest, kind: string) {
  const port = /:(\d+)$/.exec(publicHost(request))?.[1];
  return port ? `parapet_${kind}_${port}` : `parapet_${kind}`;
}

export const readCookie = (request: FastifyRequest, kind: string) =>
  request.server.parseCookie(request.headers.cookie ?? '')[cookieName(request, kind)];

/** Scripts can read only the `token` cookie, which the console sends as `x-session-token`. */
export function setCookie(reply: FastifyReply, kind: string, value: string) {
  const secure = reply.request.protocol === 'https';
  const options = { path: '/', sameSite: 'lax', httpOnly: kind !== 'token', secure } as const;
  reply.setCookie(cookieName(reply.request, kind), value, options);
}

export function clearCookie(reply: FastifyReply, kind: string) {
  reply.clearCookie(cookieName(reply.request, kind), { path: '/' });
}
