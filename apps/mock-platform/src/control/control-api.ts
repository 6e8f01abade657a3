import { contract } from '@parapet/api-contract/operations';
import { refuseOtherNames, refuseOtherSites } from '@parapet/platform-server/browser/cross-site';
import { badRequest } from '@parapet/platform-server/errors';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../data/limits';
import type { ScenarioLibrary } from '../data/scenarios/library';
import { publishedScenarioSchema } from '../data/scenarios/published-schema';
import type { Worlds } from '../world/worlds';
import { withWarnings } from './warnings';
import { worldRoutes } from './world-routes';

interface Options {
  worlds: Worlds;
  library: ScenarioLibrary;
  host: string;
  allowOrigins: string[];
}

export async function controlApi(app: FastifyInstance, options: Options) {
  const { worlds, library, host, allowOrigins } = options;
  app.addHook('onRequest', async (request, reply) => {
    refuseOtherNames(request, host, allowOrigins);
    refuseOtherSites(request, allowOrigins);
    reply.header('cache-control', 'no-store');
  });

  // Whatever its content type, so that a plain `curl -d` works; and a body may be absent.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    '*',
    { parseAs: 'string', bodyLimit: LIMITS.scenarioBytes },
    (_request, body, done) => {
      try {
        // Trimming also takes off the byte order mark of a file saved on Windows.
        const text = String(body).trim();
        done(null, text ? JSON.parse(text) : undefined);
      } catch (error) {
        done(badRequest(`The body is not JSON: ${(error as Error).message}`));
      }
    },
  );

  app.get('/scenarios', () => ({ items: library.list(), ...withWarnings(library.warnings) }));
  app.get('/scenario.schema.json', publishedScenarioSchema);
  app.get('/openapi.json', () => contract);
  worldRoutes(app, worlds, library);
}
