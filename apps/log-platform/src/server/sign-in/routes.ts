import { clearCookie, readCookie, setCookie } from '@parapet/platform-server/browser/cookies';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { securePages } from '@parapet/platform-server/browser/security-headers';
import { languageOf } from '@parapet/platform-server/language';
import { pageFont } from '@parapet/platform-server/pages/font';
import { header } from '@parapet/platform-server/request';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { languageSetting } from '../../identity/preferences';
import type { Sessions } from '../../identity/sessions';
import type { User } from '../../identity/user';
import type { Workspace } from '../../workspace/workspace';
import { LINK_PATH, type SignInLinks } from './links';
import { sendSignInPage, type Occasion } from './page';

interface Options {
  workspace: Workspace;
  user: User;
  sessions: Sessions;
  links: SignInLinks;
  consoleDir?: string;
  onSignOut: () => void;
}
interface Asked {
  Querystring: Record<string, unknown>;
}

/** A preview, a prefetch or an image is not someone opening the page. */
const isOnlyLooking = (request: FastifyRequest) =>
  request.method === 'HEAD' ||
  ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'].some((name) => header(request, name)) ||
  (header(request, 'sec-fetch-dest') ?? 'document') !== 'document';

/** A browser drops a longer cookie, and would keep the page that was wanted before. */
const LONGEST_COOKIE = 4000;

function rememberWantedPage(reply: FastifyReply, page: string) {
  const fits = (text: string) => encodeURIComponent(text).length <= LONGEST_COOKIE;
  setCookie(reply, 'return', [page, page.replace(/[?#].*/, '')].find(fits) ?? '/');
}

function goToWantedPage(reply: FastifyReply) {
  const page = readCookie(reply.request, 'return');
  if (page !== undefined) clearCookie(reply, 'return');
  return reply.redirect(sameOriginPath(page), 303);
}

export async function signInRoutes(app: FastifyInstance, options: Options) {
  const { workspace, user, sessions, links, consoleDir, onSignOut } = options;
  await securePages(app, []);
  await app.register(pageFont, { consoleDir });
  app.addHook(
    'onRequest',
    async (_request, reply) => void reply.header('cache-control', 'no-store'),
  );

  const sessionOf = (request: FastifyRequest) =>
    sessions.find(readCookie(request, 'token'), readCookie(request, 'session'));

  async function explain(reply: FastifyReply, occasion: Occasion) {
    const [browsers] = header(reply.request, 'accept-language')?.split(/[,;]/) ?? [];
    const language = (await languageSetting(user).read(workspace.db)) ?? languageOf(browsers);
    return sendSignInPage(reply, language, occasion);
  }

  app.get<Asked>('/saml/ssoLogin', (request, reply) => {
    const page = sameOriginPath(request.query.RelayState);
    if (sessionOf(request)) return reply.redirect(page, 303);
    rememberWantedPage(reply, page);
    return explain(reply, 'noSession');
  });

  app.get<Asked>(LINK_PATH, async (request, reply) => {
    // A browser throws a failed prefetch away, and asks again when the link is opened.
    if (isOnlyLooking(request)) return reply.code(request.method === 'HEAD' ? 200 : 503).send();
    const holder = links.redeem(request.query.code);
    if (sessionOf(request)) return goToWantedPage(reply);
    if (!holder) return explain(reply.code(401), 'spentLink');
    const { token, cookie } = await sessions.begin(holder);
    setCookie(reply, 'session', cookie);
    setCookie(reply, 'token', token);
    return goToWantedPage(reply);
  });

  app.get('/saml/ssoLogout', { exposeHeadRoute: false }, async (request, reply) => {
    const session = sessionOf(request);
    clearCookie(reply, 'session');
    clearCookie(reply, 'token');
    if (session) await sessions.end(session, user).finally(onSignOut);
    return reply.redirect('/logout.html', 303);
  });
}
