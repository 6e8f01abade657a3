import { readCookie, setCookie } from '@parapet/platform-server/browser/cookies';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { languageOf } from '@parapet/platform-server/language';
import { header } from '@parapet/platform-server/request';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { browserOf } from '../../identity/access';
import type { Account } from '../../identity/accounts';
import { languageSetting } from '../../identity/preferences';
import type { Limits } from '../../identity/sessions';
import { signIn, signOut } from '../../identity/sign-in';
import { localUser } from '../../identity/user';
import type { Platform } from '../../platform';
import { sendSignInForm, type Form } from './form';
import { sendSignInPage } from './page';

export interface Asked {
  Querystring: Record<string, unknown>;
}

/** What all the ways of signing in share. */
export function doorTo({ people, workspace }: Platform, hasProvider: boolean, limits?: Limits) {
  const signedIn = (request: FastifyRequest) =>
    browserOf(people, request, readCookie(request, 'token'));

  return {
    signedIn,

    /** Says how to sign in, and what went wrong if something did. */
    async ask(reply: FastifyReply, form: Partial<Form> = {}) {
      const [browsers] = header(reply.request, 'accept-language')?.split(/[,;]/) ?? [];
      if (people.accounts.exist) {
        const page = form.page ?? sameOriginPath(readCookie(reply.request, 'return'));
        return sendSignInForm(reply, languageOf(browsers), { ...form, page, hasProvider });
      }
      const saved = await languageSetting(localUser()).read(workspace.db);
      const occasion = form.problem === 'spentLink' ? 'spentLink' : 'noSession';
      return sendSignInPage(reply, saved ?? languageOf(browsers), occasion);
    },

    /** Gives the browser a new session in place of any other, unless the account has just changed. */
    async admit(reply: FastifyReply, account: Account | undefined, how: string) {
      const { request } = reply;
      const detail = account ? `${how}, from ${request.ip}` : how;
      const secrets = await signIn(people, account, detail, limits);
      if (!secrets) return false;
      const earlier = signedIn(request);
      if (earlier) await signOut(people, earlier);
      setCookie(reply, 'session', secrets.cookie);
      setCookie(reply, 'token', secrets.token);
      return true;
    },
  };
}

export type Door = ReturnType<typeof doorTo>;
