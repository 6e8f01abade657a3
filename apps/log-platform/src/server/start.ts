import { serveContract } from '@parapet/platform-server/api/serve-contract';
import { consoleFiles } from '@parapet/platform-server/browser/console-files';
import { header } from '@parapet/platform-server/request';
import { createServer, DEFAULT_HOST, listen } from '@parapet/platform-server/server';
import { accountNamed } from '../control/people-commands';
import { ingestRoute } from '../feeds/ingest/route';
import { handlers } from '../handlers';
import type { Context } from '../handlers/types';
import { checkAccess, checkIngestToken } from '../identity/access';
import { EXTENSIONS } from '../identity/offer';
import type { Limits } from '../identity/sessions';
import { limitsOf } from '../identity/sign-in';
import { serveMonitoring } from '../monitoring/routes';
import { Intelligence, type IntelligenceSettings } from '../intelligence/intelligence';
import type { Platform } from '../platform';
import { addressToBind, type Exposure } from './exposure';
import { relayEvents } from './live';
import { refuseOutsiders } from './outsiders';
import { limitAttempts } from './sign-in/attempts';
import { SignInLinks } from './sign-in/links';
import type { ProviderSettings } from './sign-in/provider';
import { signInRoutes } from './sign-in/routes';

export interface ServerOptions extends Partial<Exposure> {
  port?: number;
  /** The console's build. Without it there is only the API. */
  consoleDir?: string;
  /** An administrator's API token. */
  token?: string;
  limits?: Limits;
  provider?: ProviderSettings;
  intelligence?: IntelligenceSettings;
}

export async function startServer(platform: Platform, options: ServerOptions = {}) {
  const { port, consoleDir, tls, proxies, publicUrl, limits, provider } = options;
  const { workspace, people } = platform;
  const exposure = { host: options.host ?? DEFAULT_HOST, tls, proxies, publicUrl };
  const host = addressToBind(exposure, people.accounts.exist);
  if (provider && !people.accounts.exist) {
    throw new Error(
      'Single sign-on needs an administrator with a password, for when the provider is down. Add one with "parapet user add NAME".',
    );
  }
  people.tokens.admit(options.token);
  await people.sessions.limitTo(limitsOf(people, limits));
  const links = new SignInLinks();
  const intelligence = options.intelligence && new Intelligence(workspace.db, options.intelligence);

  // `parapet serve` on this machine is a proxy too. No other forwarded name gets past the guard.
  const app = await createServer({ behindProxy: true, proxies, tls });
  const live = await relayEvents(app, platform);
  const attempts = await limitAttempts(app, people);
  app.addHook('onRequest', refuseOutsiders(exposure));
  serveMonitoring(app, platform, exposure);
  await serveContract<Context, (typeof EXTENSIONS)[number]>(app, {
    extensions: EXTENSIONS,
    authorize(operation, request) {
      const caller = checkAccess(people, operation, request);
      return {
        ...caller,
        platform,
        workspace,
        intelligence,
        limits: limitsOf(people, limits),
        issuer: provider?.issuer,
        confirmPassword: (password) => attempts.confirm(request, caller.user.name, password),
        newChannelToken: () => live.newToken(caller, header(request, 'x-session-token')),
      };
    },
    callerOf: ({ user }) => user.id,
    handlers,
  });
  await app.register(signInRoutes, { platform, links, attempts, limits, provider, consoleDir });
  await app.register(ingestRoute, {
    receiver: platform.live.receiver,
    senderOf: (request) => checkIngestToken(people, request),
  });
  if (consoleDir) await app.register(consoleFiles, { consoleDir });

  const { url, close } = await listen(app, { port, host });
  /** A team's address alone: a link that nobody asked for would end up in a service's log. */
  function newLink(name?: string) {
    if (name === undefined && people.accounts.exist) return `${publicUrl ?? url}/`;
    const account = name === undefined ? undefined : accountNamed(people, name);
    return (publicUrl ?? url) + links.issue({ account });
  }
  return { url, close, newLink };
}
