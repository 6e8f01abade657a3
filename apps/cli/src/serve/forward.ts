import httpProxy from '@fastify/http-proxy';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { answerUpstreamDown } from './upstream-down';

/** Longer than the console's own limit, so that the console is the one to say that time is up. */
const UPSTREAM_TIMEOUT_MS = 60_000;

type Caller = Pick<FastifyRequest, 'headers' | 'ip' | 'host' | 'protocol'>;

/** Behind a load balancer these are already set, and name the address that the browser used. */
const forwardedHeaders = ({ headers, ip, host, protocol }: Caller) => ({
  'x-forwarded-for': [headers['x-forwarded-for'], ip].filter(Boolean).join(', '),
  'x-forwarded-host': headers['x-forwarded-host'] ?? host,
  'x-forwarded-proto': headers['x-forwarded-proto'] ?? protocol,
});

function socketHeaders(_: unknown, request: Caller) {
  const own = Object.entries(request.headers).filter(([name]) => /^(cookie|origin)$/.test(name));
  return { ...Object.fromEntries(own), ...forwardedHeaders(request) };
}

const wsClientOptions = { rewriteRequestHeaders: socketHeaders, handshakeTimeout: 10_000 };

/** Passes HTTP and WebSocket traffic under `prefix` to the upstream, and the answers back. */
export async function forward(app: FastifyInstance, upstream: string, prefix: string) {
  await app.register(httpProxy, {
    upstream,
    prefix,
    rewritePrefix: prefix,
    websocket: true,
    wsClientOptions,
    internalRewriteLocationHeader: false,
    disableRequestLogging: true,
    destroyAgent: true,
    undici: {
      // Stated, because the library's documented default accepts any certificate.
      connect: { rejectUnauthorized: true },
      // Calls that hang must not keep others waiting for a connection.
      connections: null,
      headersTimeout: UPSTREAM_TIMEOUT_MS,
      bodyTimeout: UPSTREAM_TIMEOUT_MS,
    },
    replyOptions: {
      // By default it repeats a GET ten times on a 503, which only adds to a platform's trouble.
      retryDelay: () => null,
      rewriteRequestHeaders: (request, headers) => ({ ...headers, ...forwardedHeaders(request) }),
      // A redirect to the upstream's own address would take the browser around the proxy.
      rewriteHeaders: (headers) =>
        typeof headers.location === 'string' && headers.location.startsWith(`${upstream}/`)
          ? { ...headers, location: headers.location.slice(upstream.length).replace(/^\/+/, '/') }
          : headers,
      onError: (reply, { error }) => answerUpstreamDown(reply as FastifyReply, error),
    },
  });
}
