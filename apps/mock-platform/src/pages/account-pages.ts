import formbody from '@fastify/formbody';
import { refuseOtherSites } from '@parapet/platform-server/browser/cross-site';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { badRequest } from '@parapet/platform-server/errors';
import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { signedInPerson, worldOfBrowser } from '../world/browser';
import type { Worlds } from '../world/worlds';
import { ACCOUNT_FLOWS } from './account-flows';
import { sendPage } from './page';

const ROOT = '/ui/bc/iam';

// A file of its own, since the pages' policy allows no inline script.
const REPORT_SCRIPT =
  'parent.postMessage({ type: document.currentScript.dataset.type }, location.origin);';

interface AccountRoute {
  Querystring: { relayState?: string };
  Body?: { choice?: string };
}

/** Stand-ins for the identity platform, so that the console's flows through it run to their end. */
export async function accountPages(
  app: FastifyInstance,
  { worlds, allowOrigins }: { worlds: Worlds; allowOrigins: string[] },
) {
  app.get(`${ROOT}/report.js`, (_request, reply) =>
    reply.type('text/javascript').send(REPORT_SCRIPT),
  );
  await app.register(formbody);

  const askToSignIn = (reply: FastifyReply, title: string) =>
    sendPage(reply.code(401), title, html`<p>Your session is over. Sign in again first.</p>`);

  for (const [name, flow] of Object.entries(ACCOUNT_FLOWS)) {
    app.get(`${ROOT}/${name}`, (request, reply) => {
      const person = signedInPerson(request, worldOfBrowser(request, worlds));
      if (!person) return askToSignIn(reply, flow.title);
      const buttons = flow
        .choices(person)
        .map(({ label }) => html`<button name="choice" value="${label}">${label}</button>`);
      return sendPage(
        reply,
        flow.title,
        html`<p>${flow.intro(person)}</p>
          <form method="post">${buttons} <button>Cancel</button></form>`,
      );
    });

    app.post<AccountRoute>(`${ROOT}/${name}`, (request, reply) => {
      refuseOtherSites(request, allowOrigins);
      const person = signedInPerson(request, worldOfBrowser(request, worlds));
      if (!person) return askToSignIn(reply, flow.title);
      const label = request.body?.choice;
      const choice = flow.choices(person).find((each) => each.label === label);
      if (label !== undefined && !choice) throw badRequest(`"${label}" is not on offer here.`);
      choice?.apply();

      if (!flow.reports) return reply.redirect(sameOriginPath(request.query.relayState), 303);
      return sendPage(
        reply,
        flow.title,
        html`<p>Returning to the console.</p>
          <script src="${ROOT}/report.js" data-type="${choice ? flow.reports : 'close'}"></script>`,
      );
    });
  }
}
