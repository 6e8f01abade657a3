import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';

/** A page's address can hold a whole trail of long ids, and so can a redirect to it. */
export const MOST_HEADER_BYTES = 64 * 1024;

/** These are about one connection. The proxy has itself answered `Expect`. */
const HOP_BY_HOP =
  /^(connection|keep-alive|proxy-connection|te|trailer|transfer-encoding|upgrade|expect)$/;
const OF_HANDSHAKE = /^(host|content-length|sec-websocket-.*)$/;

export type Caller = Pick<FastifyRequest, 'headers' | 'ip' | 'host' | 'protocol'>;

function endToEnd(headers: IncomingHttpHeaders, alsoDropped?: RegExp): IncomingHttpHeaders {
  const named = String(headers.connection)
    .toLowerCase()
    .split(/\s*,\s*/);
  return Object.fromEntries(
    Object.entries(headers).filter(
      ([name]) => !HOP_BY_HOP.test(name) && !named.includes(name) && !alsoDropped?.test(name),
    ),
  );
}

/** Behind a load balancer these are already set, and name the address that the browser used. */
const forwardedHeaders = ({ headers, ip, host, protocol }: Caller) => ({
  'x-forwarded-for': [headers['x-forwarded-for'], ip].filter(Boolean).join(', '),
  'x-forwarded-host': headers['x-forwarded-host'] ?? host,
  'x-forwarded-proto': headers['x-forwarded-proto'] ?? protocol,
});

export const callHeaders = (caller: Caller, headers: IncomingHttpHeaders) => ({
  ...endToEnd(headers),
  ...forwardedHeaders(caller),
});

export const socketHeaders = (caller: Caller) => ({
  ...endToEnd(caller.headers, OF_HANDSHAKE),
  ...forwardedHeaders(caller),
});

/** A redirect to the upstream's own address would take the browser around the proxy. */
export function answerHeaders(headers: IncomingHttpHeaders, upstream: string) {
  const location = String(headers.location ?? '');
  const target = URL.parse(location, location.startsWith('//') ? upstream : undefined);
  if (target?.origin !== upstream) return endToEnd(headers);
  const path = target.pathname.replace(/^\/+/, '/');
  return { ...endToEnd(headers), location: path + target.search + target.hash };
}
