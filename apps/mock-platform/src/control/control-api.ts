import { contract } from '@parapet/api-contract/operations';
import { readBodiesAsText } from '@parapet/platform-server/api/text-bodies';
import { refuseOtherNames, refuseOtherSites } from '@parapet/platform-server/browser/cross-site';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../data/limits';
import type { ScenarioLibrary } from '../data/scenarios/library';
import { publishedScenarioSchema } from '../data/scenarios/published-schema';
import type { Worlds } from '../world/worlds';
import { readJsonBody } from './json-body';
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
  readBodiesAsText(app, {
    bodyLimit: LIMITS.scenarioBytes,
    read: (text) => readJsonBody(text, worlds),
  });

  app.get('/scenarios', () => ({ items: library.list(), ...withWarnings(library.warnings) }));
  app.get('/scenario.schema.json', publishedScenarioSchema);
  app.get('/openapi.json', () => contract);
  worldRoutes(app, worlds, library);
}
