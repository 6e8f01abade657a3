import { dirname, resolve } from 'node:path';
import cors from '@fastify/cors';
import { consoleFiles } from '@parapet/platform-server/browser/console-files';
import { isLocalOrigin } from '@parapet/platform-server/browser/cross-site';
import { securePages } from '@parapet/platform-server/browser/security-headers';
import { serveLiveChannel } from '@parapet/platform-server/live/channel';
import { pageFont } from '@parapet/platform-server/pages/font';
import { createServer, DEFAULT_HOST } from '@parapet/platform-server/server';
import type { FastifyInstance } from 'fastify';
import { api, unmatched } from './api/routes';
import { controlApi } from './control/control-api';
import { panelFiles } from './control/panel';
import { startTimeline } from './control/timeline';
import { watchScenarios } from './control/watch-scenarios';
import { refuseWarnings } from './data/scenarios/error';
import { accountPages } from './pages/account-pages';
import { exampleModule } from './pages/example-module';
import { outsidePages } from './pages/outside-pages';
import { signInPages } from './pages/sign-in';
import { supportPages } from './pages/support-pages';
import { openLibrary } from './shipped-scenarios';
import { Worlds } from './world/worlds';

export interface MockOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  host?: string;
  /** The default world's scenario: a name, or the path of a YAML or JSON file. */
  scenario?: string;
  /** A folder of your own scenarios, which reload when saved. */
  scenariosDir?: string;
  seed?: number;
  /** Refuses a rule, step or file that would do nothing, instead of warning of it. */
  strict?: boolean;
  /** `false` prints a line for each call. */
  quiet?: boolean;
  /** The console's build. Without it, only the platform is served. */
  consoleDir?: string;
  /** The build of the control panel and the API page. */
  panelDir?: string;
  /** Origins that the console may frame and call, and that may call the mock. */
  allowOrigins?: string[];
}

const SWEEP_MS = 60_000;

function openWorlds(app: FastifyInstance, options: MockOptions) {
  const { scenario = 'default', scenariosDir, seed = 1, quiet = true, strict } = options;
  const file = /\.(ya?ml|json|har)$|[/\\]/i.test(scenario) ? scenario : undefined;
  const library = openLibrary(scenariosDir, file);
  if (strict) refuseWarnings(library.warnings);
  const worlds = new Worlds(library.get(scenario), seed, startTimeline, strict);

  const folders = [scenariosDir, file && dirname(file)].flatMap((each) =>
    each ? resolve(each) : [],
  );
  const log = (line: string) => quiet || console.log(line);
  const stopWatching = watchScenarios([...new Set(folders)], { library, worlds, log });
  const sweep = setInterval(() => worlds.expireIdle(), SWEEP_MS).unref();
  app.addHook('onClose', async () => {
    stopWatching();
    clearInterval(sweep);
    for (const world of worlds.all()) worlds.delete(world);
  });
  return { library, worlds };
}

/** The whole mock platform, not yet listening. */
export async function buildApp(options: MockOptions = {}) {
  const { consoleDir, panelDir, allowOrigins = [], host = DEFAULT_HOST, quiet = true } = options;
  const app: FastifyInstance = await createServer({
    behindProxy: true,
    unmatched: (request, reply, refusal) => unmatched(request, reply, shared, refusal),
  });
  const shared = {
    ...openWorlds(app, options),
    allowOrigins,
    host,
    quiet,
  };

  await app.register(cors, {
    origin: (origin, done) =>
      done(null, origin !== undefined && (isLocalOrigin(origin) || allowOrigins.includes(origin))),
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['x-trace-id'],
  });

  await app.register(api, shared);
  await app.register((live) => serveLiveChannel(live, (token) => shared.worlds.listenerOf(token)));
  await app.register(controlApi, { ...shared, prefix: '/__mock' });
  await app.register(async (pages) => {
    await securePages(pages, allowOrigins);
    await pages.register(pageFont, { consoleDir });
    await pages.register(exampleModule, shared);
    await pages.register(supportPages, shared);
    await pages.register(signInPages, shared);
    await pages.register(accountPages, shared);
    await pages.register(outsidePages, shared);
  });
  if (panelDir) await app.register(panelFiles, { panelDir });
  if (consoleDir) await app.register(consoleFiles, { consoleDir, allowOrigins });
  return app;
}
