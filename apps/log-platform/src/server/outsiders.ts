import { unescape } from 'node:querystring';
import { forbidden } from '@parapet/platform-server/errors';
import { header, publicHost } from '@parapet/platform-server/request';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { isLoopback, type Exposure } from './exposure';

// Any port will do, since a tunnel changes it.
const namesLoopback = (host = '') => isLoopback(host.replace(/:\d+$/, ''));

/** A site can point its own name at this machine, and then counts as the same origin. */
function refuseOtherNames(request: FastifyRequest) {
  const isOwnName = namesLoopback(request.headers.host) && namesLoopback(publicHost(request));
  if (!isOwnName || header(request, 'forwarded')) {
    throw forbidden('This platform answers only as 127.0.0.1, localhost or [::1].');
  }
}

function isAmong(ranges: string[], text: string) {
  const address = ipaddr.process(text);
  return ranges.some((range) => {
    if (!range.includes('/')) return ipaddr.process(range).toString() === address.toString();
    const [first, bits] = ipaddr.parseCIDR(range);
    return first.kind() === address.kind() && address.match(first, bits);
  });
}

/** Lets in the proxy under the public name, and this computer under its own. */
function refuseAroundProxy(request: FastifyRequest, { proxies = [], publicUrl = '' }: Exposure) {
  const { remoteAddress: peer = '::' } = request.socket;
  const { host } = new URL(publicUrl);
  const isProxy = isAmong(proxies, peer);
  if (isProxy && URL.parse(`https://${publicHost(request)}`)?.host === host) {
    // As the browser saw it, however the proxy spells it: cookies are named and secured by these.
    Object.assign(request.headers, { 'x-forwarded-host': host, 'x-forwarded-proto': 'https' });
    return;
  }
  const isPassedOn = request.headers['x-forwarded-for'] ?? request.headers.origin === publicUrl;
  if (isProxy && (isPassedOn || !namesLoopback(publicHost(request)))) {
    throw forbidden(`The proxy must pass on ${host} in the Host or X-Forwarded-Host header.`);
  }
  if (!isProxy && ipaddr.process(peer).range() !== 'loopback') {
    throw forbidden(`Open ${publicUrl}. ${peer} is not a proxy that --proxy names.`);
  }
  refuseOtherNames(request);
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

export const refuseOutsiders = (exposure: Exposure) => async (request: FastifyRequest) => {
  // A load balancer asks for it by address, and it tells nothing of the logs.
  if (request.routeOptions.url === '/healthz') return;
  if (exposure.proxies?.length) refuseAroundProxy(request, exposure);
  // Under TLS, the browser itself refuses a name that the certificate does not have.
  else if (!exposure.tls) refuseOtherNames(request);
  refuseOtherOrigins(request);
};
