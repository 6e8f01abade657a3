import { clearCookie, readCookie, setCookie } from '@parapet/platform-server/browser/cookies';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import type { FastifyReply } from 'fastify';

/** A browser drops a longer cookie, and would keep the page that was wanted before. */
const LONGEST_COOKIE = 4000;

export function rememberWantedPage(reply: FastifyReply, page: string) {
  const fits = (text: string) => encodeURIComponent(text).length <= LONGEST_COOKIE;
  setCookie(reply, 'return', [page, page.replace(/[?#].*/, '')].find(fits) ?? '/');
}

/** A form names its own page, since tabs share the cookie. */
export function goToWantedPage(reply: FastifyReply, named?: string) {
  const remembered = readCookie(reply.request, 'return');
  if (remembered !== undefined) clearCookie(reply, 'return');
  return reply.redirect(sameOriginPath(named ?? remembered), 303);
}
