import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { publicHost } from '../request';
import { forbidden } from '../errors';

const isLoopback = (hostname: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

export const isLocalOrigin = (origin: string) => isLoopback(URL.parse(origin)?.hostname ?? '');

/** Lets through tools, the address bar, our own pages and the allowed origins. */
export function refuseOtherSites(request: FastifyRequest, allowOrigins: string[]) {
  const { origin, 'sec-fetch-site': site = 'none' } = request.headers;
  if (origin !== undefined && allowOrigins.includes(origin)) return;
  const foreign = origin !== undefined && URL.parse(origin)?.host !== publicHost(request);
  if (foreign || (site !== 'none' && site !== 'same-origin')) {
    throw forbidden('Another site may not do this. Name its origin with --allow-origin.');
  }
}

/** A site can point its own name at this machine, and then counts as the same origin. */
export function refuseOtherNames(request: FastifyRequest, host: string, allowOrigins: string[]) {
  const name = URL.parse(`http://${request.headers.host ?? ''}`)?.hostname ?? '';
  if (isLoopback(name) || isIP(name.replace(/^\[|\]$/g, '')) || name === host.toLowerCase()) return;
  if (allowOrigins.some((origin) => URL.parse(origin)?.hostname === name)) return;
  throw forbidden(`This server is not known as "${name}". Name that origin with --allow-origin.`);
}
