import { isIPv4 } from 'node:net';
import { unescape } from 'node:querystring';
import { forbidden } from '@parapet/platform-server/errors';
import { header, publicHost } from '@parapet/platform-server/request';
import type { FastifyRequest } from 'fastify';

const isLoopback = (name: string) =>
  ['localhost', '::1', '[::1]'].includes(name.toLowerCase()) ||
  (isIPv4(name) && name.startsWith('127.'));

/** Gives the address to bind, or throws why the platform will not listen there. */
export function loopbackAddress(host: string) {
  if (isLoopback(host)) return host.replace(/^\[|\]$/g, '');
  throw new Error(
    `Cannot listen on ${JSON.stringify(host)}: there are no accounts yet, so only this computer may reach the logs. Use 127.0.0.1, localhost or ::1, and an SSH tunnel from elsewhere.`,
  );
}

// Any port will do, since a tunnel changes it.
const namesLoopback = (host = '') => isLoopback(host.replace(/:\d+$/, ''));

/** A site can point its own name at this machine, and then counts as the same origin. */
function refuseOtherNames(request: FastifyRequest) {
  const isOwnName = namesLoopback(request.headers.host) && namesLoopback(publicHost(request));
  if (!isOwnName || header(request, 'forwarded')) {
    throw forbidden('This platform answers only as 127.0.0.1, localhost or [::1].');
  }
}

/** Opening one of these ends the session, which no other site may bring about. */
const SIGNS_OUT = /^\/+(saml\/ssoLogout|users\/+logout)/i;

/** A click on a link elsewhere: the other site sees nothing of the page, and changes nothing. */
const isFollowedLink = (request: FastifyRequest) =>
  request.method === 'GET' &&
  header(request, 'sec-fetch-dest') === 'document' &&
  !SIGNS_OUT.test(unescape(request.url));

/** Another port of this machine is another origin, although the browser sends it our cookies. */
function refuseOtherOrigins(request: FastifyRequest) {
  const { origin, 'sec-fetch-site': site = 'none' } = request.headers;
  const isOwnOrigin = origin === undefined || URL.parse(origin)?.host === publicHost(request);
  const isOwnPage = site === 'none' || site === 'same-origin';
  if (!isOwnOrigin || !(isOwnPage || isFollowedLink(request))) {
    throw forbidden('Another site may not use this platform.');
  }
}

export async function refuseOutsiders(request: FastifyRequest) {
  refuseOtherNames(request);
  refuseOtherOrigins(request);
}
