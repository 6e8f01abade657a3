import formbody from '@fastify/formbody';
import { clearCookie } from '@parapet/platform-server/browser/cookies';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { securePages } from '@parapet/platform-server/browser/security-headers';
import { pageFont } from '@parapet/platform-server/pages/font';
import { header } from '@parapet/platform-server/request';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Limits } from '../../identity/sessions';
import { recordFailure, signOut } from '../../identity/sign-in';
import type { Platform } from '../../platform';
import type { Attempts } from './attempts';
import { doorTo, type Asked } from './door';
import { LOGIN_PATH } from './form';
import { LINK_PATH, type SignInLinks } from './links';
import type { ProviderSettings } from './provider';
import { goToWantedPage, rememberWantedPage } from './wanted-page';

interface Options {
  platform: Platform;
  links: SignInLinks;
  attempts: Attempts;
  limits?: Limits;
  provider?: ProviderSettings;
  consoleDir?: string;
}

/** Room for the longest address of a page. */
const MOST_FORM_BYTES = 256 * 1024;

/** A preview, a prefetch or an image is not someone opening the page. */
const isOnlyLooking = (request: FastifyRequest) =>
  request.method === 'HEAD' ||
  ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'].some((name) => header(request, name)) ||
  (header(request, 'sec-fetch-dest') ?? 'document') !== 'document';

function fieldOf({ body }: FastifyRequest, name: string) {
  const value: unknown = Reflect.get(Object(body), name);
  return typeof value === 'string' ? value : '';
}

export async function signInRoutes(app: FastifyInstance, options: Options) {
  const { platform, links, attempts, limits, provider, consoleDir } = options;
  const { people } = platform;
  const door = doorTo(platform, provider !== undefined, limits);
  await securePages(app, []);
  await app.register(pageFont, { consoleDir });
  await app.register(formbody, { bodyLimit: MOST_FORM_BYTES });
  app.addHook(
    'onRequest',
    async (_request, reply) => void reply.header('cache-control', 'no-store'),
  );

  app.get<Asked>(LOGIN_PATH, (request, reply) => {
    const page = sameOriginPath(request.query.RelayState);
    const reauth = request.query.reauth === 'true' && people.accounts.exist;
    if (door.signedIn(request) && !reauth) return reply.redirect(page, 303);
    rememberWantedPage(reply, page);
    return door.ask(reply, { page, reauth });
  });

  app.post(LOGIN_PATH, async (request, reply) => {
    const [name, page] = [fieldOf(request, 'name'), sameOriginPath(fieldOf(request, 'RelayState'))];
    const password = fieldOf(request, 'password');
    const { account, waitSeconds } = await attempts.withPassword(request, name, password);
    if (account && (await door.admit(reply, account, 'With a password'))) {
      return goToWantedPage(reply, page);
    }
    return door.ask(reply.code(401), { page, name, problem: 'wrong', waitSeconds });
  });

  app.get<Asked>(LINK_PATH, async (request, reply) => {
    // A browser throws a failed prefetch away, and asks again when the link is opened.
    if (isOnlyLooking(request)) return reply.code(request.method === 'HEAD' ? 200 : 503).send();
    const holder = links.redeem(request.query.code);
    const present = door.signedIn(request)?.user.id;
    if (present && (holder?.account?.id ?? present) === present) return goToWantedPage(reply);
    if (holder && (await door.admit(reply, holder.account, 'With a sign-in link'))) {
      return goToWantedPage(reply);
    }
    if (people.accounts.exist) {
      await attempts.fromAddress(request, async () => {
        await recordFailure(people, undefined, `With a used or expired link, from ${request.ip}`);
        return undefined;
      });
    }
    return door.ask(reply.code(401), { problem: 'spentLink' });
  });

  app.get('/saml/ssoLogout', { exposeHeadRoute: false }, async (request, reply) => {
    const browser = door.signedIn(request);
    clearCookie(reply, 'session');
    clearCookie(reply, 'token');
    if (browser) await signOut(people, browser);
    return reply.redirect('/logout.html', 303);
  });

  if (provider) {
    const { providerRoutes } = await import('./provider-routes');
    await app.register(providerRoutes, { settings: provider, people, attempts, door });
  }
}
