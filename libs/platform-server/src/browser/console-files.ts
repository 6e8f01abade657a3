import { resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { securePages } from './security-headers';

export interface ConsoleFilesOptions {
  /** The console's build. */
  consoleDir: string;
  allowOrigins?: string[];
}

const PLATFORM_PATH = /^\/(ui|public|saml|__mock)(\/|$)/;
// Deeper paths are pages even with a dot, as the id of a file or a domain has one.
const FILE_PATH = /^\/(assets\/|[^/]+\.\w+$)/;

const wantsData = ({ headers }: FastifyRequest) =>
  'x-session-token' in headers || headers.accept?.startsWith('application/json');

/** Serves the console and nothing of a platform. What it does not have goes to the 404 handler. */
export async function consoleFiles(app: FastifyInstance, options: ConsoleFilesOptions) {
  await securePages(app, options.allowOrigins ?? []);
  await app.register(fastifyStatic, {
    root: resolve(options.consoleDir),
    serve: false,
    preCompressed: true,
  });

  app.get('/*', (request, reply) => {
    const [path = ''] = request.url.split('?');
    if (PLATFORM_PATH.test(path)) return reply.callNotFound();
    if (path.startsWith('/assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    if (FILE_PATH.test(path)) return reply.sendFile(path);
    return wantsData(request) ? reply.callNotFound() : reply.sendFile('index.html');
  });
}
