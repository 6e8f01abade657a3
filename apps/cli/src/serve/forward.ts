import httpProxy from '@fastify/http-proxy';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { answerHeaders, callHeaders, MOST_HEADER_BYTES } from './headers';
import { socketOptions } from './sockets';
import { answerUpstreamDown } from './upstream-down';

/** Longer than the console's own limit, so that the console is the one to say that time is up. */
const UPSTREAM_TIMEOUT_MS = 60_000;

interface Route {
  upstream: string;
  prefix: string;
  /** Called when the platform begins an answer, even to a caller that has left. */
  onAnswer?: (request: { raw: object }) => void;
}

/** Passes HTTP and WebSocket traffic under `prefix` to the upstream, and the answers back. */
export async function forward(app: FastifyInstance, { upstream, prefix, onAnswer }: Route) {
  await app.register(httpProxy, {
    upstream,
    prefix,
    rewritePrefix: prefix,
    ...socketOptions,
    internalRewriteLocationHeader: false,
    disableRequestLogging: true,
    destroyAgent: true,
    undici: {
      // Stated, because the library's documented default accepts any certificate.
      connect: { rejectUnauthorized: true },
      // Calls that hang must not keep others waiting for a connection.
      connections: null,
      // A redirect encodes the page's address once more, and cookies come with it.
      maxHeaderSize: 2 * MOST_HEADER_BYTES,
      headersTimeout: UPSTREAM_TIMEOUT_MS,
      bodyTimeout: UPSTREAM_TIMEOUT_MS,
    },
    replyOptions: {
      // By default it repeats a GET ten times on a 503, which only adds to a platform's trouble.
      retryDelay: () => null,
      rewriteRequestHeaders: callHeaders,
      rewriteHeaders(headers, request) {
        if (request) onAnswer?.(request);
        return answerHeaders(headers, upstream);
      },
      onError: (reply, { error }) => answerUpstreamDown(reply as FastifyReply, error),
    },
  });
}
