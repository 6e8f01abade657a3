import { consoleFiles } from '@parapet/platform-server/browser/console-files';
import Fastify, { type FastifyInstance } from 'fastify';
import { watchExchanges } from './exchanges';
import { forward } from './forward';
import { MOST_HEADER_BYTES } from './headers';
import type { InspectOptions } from './inspect';
import { logOptions, logRequests } from './logging';
import { PLATFORM_PATHS } from './platform-paths';
import { answerFailure, refuse } from './refusals';

export interface ServeOptions extends InspectOptions {
  /** The platform's origin. */
  upstream: string;
  consoleDir: string;
  allowOrigins?: string[];
  /** Further paths to pass on, for a platform whose sign-in lives elsewhere. */
  platformPaths?: string[];
}

async function watch(app: FastifyInstance, options: ServeOptions) {
  const { createInspector } = await import('./inspect');
  return watchExchanges(app, options.upstream, createInspector(options, app.log));
}

async function platform(app: FastifyInstance, options: ServeOptions) {
  const { upstream, validate, record, platformPaths = [] } = options;
  const onAnswer = validate || record !== undefined ? await watch(app, options) : undefined;
  // Every body passes as a stream. Fastify would otherwise read plain text, and only up to 1 MB.
  app.removeAllContentTypeParsers();
  // The platform's pages keep their own policy: the console's would stop a sign-in form.
  app.addHook('onRequest', async (_, reply) => {
    reply.header('x-content-type-options', 'nosniff');
  });
  app.setErrorHandler((error: Error, _, reply) => answerFailure(reply, error));
  for (const prefix of new Set([...PLATFORM_PATHS, ...platformPaths])) {
    await forward(app, { upstream, prefix, onAnswer });
  }
}

/** The console in front of a real platform, not yet listening. It keeps no state. */
export async function buildServeApp(options: ServeOptions) {
  const app = Fastify({
    ...logOptions,
    http: { maxHeaderSize: MOST_HEADER_BYTES },
    // Such as a path with a "%" that was not encoded.
    frameworkErrors: (error, _, reply): void => answerFailure(reply, error),
    // A call on a connection that is still open is passed on like those in flight.
    return503OnClosing: false,
  });
  logRequests(app);
  app.setNotFoundHandler((_, reply) => refuse(reply, 404, 'There is nothing at this address.'));
  // It ignores the upstream: restarting the console does not mend the platform.
  app.get('/healthz', { logLevel: 'warn' }, (_, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );
  await app.register(platform, options);
  await app.register(consoleFiles, options);
  return app;
}
