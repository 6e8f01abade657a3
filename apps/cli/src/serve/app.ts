import { consoleFiles } from '@parapet/platform-server/browser/console-files';
import Fastify, { type FastifyInstance } from 'fastify';
import { watchExchanges } from './exchanges';
import { forward } from './forward';
import type { InspectOptions } from './inspect';
import { logOptions, logRequests } from './logging';
import { PLATFORM_PATHS } from './platform-paths';

export interface ServeOptions extends InspectOptions {
  /** The platform's origin. */
  upstream: string;
  consoleDir: string;
  allowOrigins?: string[];
  /** Further paths to pass on, for a platform whose sign-in lives elsewhere. */
  platformPaths?: string[];
}

async function platform(app: FastifyInstance, options: ServeOptions) {
  const { upstream, validate, record, platformPaths = [] } = options;
  if (validate || record !== undefined) {
    const { createInspector } = await import('./inspect');
    const inspector = createInspector(options, app.log);
    watchExchanges(app, upstream, inspector.inspect);
    app.addHook('onClose', async () => inspector.close());
  }
  // The platform's pages keep their own policy: the console's would stop a sign-in form.
  app.addHook('onRequest', async (_, reply) => {
    reply.header('x-content-type-options', 'nosniff');
  });
  for (const prefix of new Set([...PLATFORM_PATHS, ...platformPaths])) {
    await forward(app, upstream, prefix);
  }
}

/** The console in front of a real platform, not yet listening. It keeps no state. */
export async function buildServeApp(options: ServeOptions) {
  const app = Fastify({
    ...logOptions,
    // A page's address can hold a whole trail of long ids.
    http: { maxHeaderSize: 64 * 1024 },
  });
  logRequests(app);
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).send({ error: { code: 404, message: 'There is nothing at this address.' } }),
  );
  // It ignores the upstream: restarting the console does not mend the platform.
  app.get('/healthz', { logLevel: 'warn' }, (_, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );
  await app.register(platform, options);
  await app.register(consoleFiles, options);
  return app;
}
