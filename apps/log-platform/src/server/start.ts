import { serveContract } from '@parapet/platform-server/api/serve-contract';
import { consoleFiles } from '@parapet/platform-server/browser/console-files';
import { createServer, DEFAULT_HOST, listen } from '@parapet/platform-server/server';
import { handlers } from '../handlers';
import type { Context } from '../handlers/types';
import { accessCheck } from '../identity/access';
import { EXTENSIONS } from '../identity/offer';
import { Sessions } from '../identity/sessions';
import { localUser } from '../identity/user';
import type { Platform } from '../platform';
import { relayEvents } from './live';
import { loopbackAddress, refuseOutsiders } from './local-only';
import { SignInLinks } from './sign-in/links';
import { signInRoutes } from './sign-in/routes';

interface Options {
  port?: number;
  host?: string;
  /** The console's build. Without it there is only the API. */
  consoleDir?: string;
  /** An administrator's API token. */
  token?: string;
}

export async function startServer(platform: Platform, options: Options = {}) {
  const { port, consoleDir, token } = options;
  const host = loopbackAddress(options.host ?? DEFAULT_HOST);
  const { workspace } = platform;
  const user = localUser();
  const sessions = await Sessions.load(workspace.db);
  const checkAccess = accessCheck(sessions, token);
  const links = new SignInLinks();

  // The proxy is `parapet serve` on this machine: no other forwarded name gets past the guard.
  const app = await createServer({ behindProxy: true });
  const live = await relayEvents(app, platform, sessions);
  app.addHook('onRequest', refuseOutsiders);
  await serveContract<Context, (typeof EXTENSIONS)[number]>(app, {
    extensions: EXTENSIONS,
    authorize(operation, request) {
      const session = checkAccess(operation, request);
      return { platform, workspace, user, newChannelToken: () => live.newToken(session) };
    },
    handlers,
  });
  await app.register(signInRoutes, {
    workspace,
    user,
    sessions,
    links,
    consoleDir,
    onSignOut: live.closeEnded,
  });
  if (consoleDir) await app.register(consoleFiles, { consoleDir });

  const { url, close } = await listen(app, { port, host });
  return { url, close, newLink: () => url + links.issue(user) };
}
