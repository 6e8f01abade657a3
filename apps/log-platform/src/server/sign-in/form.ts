import type { Schemas } from '@parapet/api-contract';
import { html } from '@parapet/platform-server/pages/html';
import { sendPage } from '@parapet/platform-server/pages/page';
import type { FastifyReply } from 'fastify';
import { TEXTS, type Problem } from './form-texts';

export const LOGIN_PATH = '/saml/ssoLogin';
export const PROVIDER_PATH = '/saml/oidc';

export interface Form {
  /** Where signing in leads. */
  page: string;
  hasProvider: boolean;
  /** Whether the provider too must ask who this is. */
  reauth?: boolean;
  /** As typed before. */
  name?: string;
  problem?: Problem;
  waitSeconds?: number;
}

/** Anyone who reaches the platform can read it, so it names neither the workspace nor an account. */
export function sendSignInForm(reply: FastifyReply, language: Schemas['Language'], form: Form) {
  const { page, hasProvider, reauth, name = '', problem, waitSeconds } = form;
  const texts = TEXTS[language];
  if (waitSeconds) reply.code(429).header('retry-after', waitSeconds);
  const message = waitSeconds ? texts.wait(Math.ceil(waitSeconds / 60)) : problem && texts[problem];
  const query = new URLSearchParams({ RelayState: page, ...(reauth && { reauth: 'true' }) });

  // A link, since the page's policy lets no form lead to another site.
  const provider = html`<a class="button primary" href="${PROVIDER_PATH}?${query.toString()}"
      >${texts.provider}</a
    >
    <p class="or">${texts.or}</p>`;

  return sendPage(reply, {
    language,
    title: texts.title,
    content: html`${message && html`<p class="problem" role="alert">${message}</p>`}
      ${hasProvider && provider}
      <form class="fields" method="post" action="${LOGIN_PATH}">
        <input type="hidden" name="RelayState" value="${page}" />
        <label>
          ${texts.name}
          <input
            name="name"
            value="${name}"
            autocomplete="username"
            autocapitalize="none"
            spellcheck="false"
            required
            ${!name && !hasProvider && 'autofocus'}
          />
        </label>
        <label>
          ${texts.password}
          <input
            name="password"
            type="password"
            autocomplete="current-password"
            required
            ${name && 'autofocus'}
          />
        </label>
        <button class="button ${!hasProvider && 'primary'}">${texts.submit}</button>
      </form>`,
    note: html`${texts.forgot}`,
  });
}
