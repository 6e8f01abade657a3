import type { AddressInfo } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { readBodiesAsText } from './api/text-bodies';
import { HttpError, toHttpError } from './errors';
import { callName, trustForwardedHost } from './request';

export const DEFAULT_HOST = '127.0.0.1';
/** Of any request but an upload. */
const MOST_BODY_BYTES = 4 * 1024 * 1024;

export interface ServerOptions {
  /** Believes `x-forwarded-host`, which any caller can send. */
  behindProxy?: boolean;
  /** The addresses or ranges whose `x-forwarded-for` and `x-forwarded-proto` are believed. */
  proxies?: string[];
  /** The certificate chain and its key, in PEM. */
  tls?: { cert: string; key: string };
  /** Answers what no route matches. There is a `refusal` when the router could not read the path. */
  unmatched?: (request: FastifyRequest, reply: FastifyReply, refusal?: HttpError) => void;
}

function sendError(reply: FastifyReply, error: unknown) {
  const { status, body } = toHttpError(error);
  reply.code(status).send(body);
}

export const nothingThere: Required<ServerOptions>['unmatched'] = (request, reply, refusal) =>
  sendError(reply, refusal ?? new HttpError(404, 404, `There is nothing at ${callName(request)}.`));

/** A server with no routes yet, which reads cookies and fails in the contract's shape. */
export async function createServer(options: ServerOptions = {}) {
  const { behindProxy, proxies, tls, unmatched = nothingThere } = options;
  const http = { maxHeaderSize: 64 * 1024 };
  const app: FastifyInstance = Fastify({
    bodyLimit: MOST_BODY_BYTES,
    // A call that hangs must not keep the server from closing.
    forceCloseConnections: true,
    // An id in a path can be a whole URL in base64, and a page's address a whole trail.
    routerOptions: { maxParamLength: 16_384 },
    http,
    ...(tls && { https: { ...http, ...tls } }),
    trustProxy: proxies,
    // Such as a path with a "%" that was not encoded.
    frameworkErrors: (error, request, reply): void => unmatched(request, reply, toHttpError(error)),
  });
  if (behindProxy) trustForwardedHost(app);

  // Bodies stay text until the caller has been authorized.
  readBodiesAsText(app, { bodyLimit: MOST_BODY_BYTES });
  app.setErrorHandler((error, _request, reply) => sendError(reply, error));
  await app.register(cookie);
  app.setNotFoundHandler((request, reply) => unmatched(request, reply));
  return app;
}

/** Port 0 takes any free one. A server that cannot listen is closed. */
export async function listen(
  app: FastifyInstance,
  { port = 0, host = DEFAULT_HOST }: { port?: number; host?: string } = {},
) {
  try {
    await app.listen({ port, host });
  } catch (error) {
    await app.close();
    throw error;
  }
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  const { port: taken } = app.server.address() as AddressInfo;
  const scheme = app.server instanceof TlsServer ? 'https' : 'http';
  return {
    url: `${scheme}://${name.includes(':') ? `[${name}]` : name}:${taken}`,
    close: (): Promise<void> => app.close(),
  };
}
