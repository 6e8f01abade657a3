import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance } from 'fastify';
import { signedInPerson, worldOfBrowser } from '../world/browser';
import { homeOf } from '../world/tenant';
import type { Worlds } from '../world/worlds';
import { sendPage } from './page';

const MOST_SHOWN = 5;

/** Stand-ins for the support portal and the archive. */
export async function supportPages(app: FastifyInstance, { worlds }: { worlds: Worlds }) {
  app.get('/ui/bc/iam/contact-support', (request, reply) => {
    const world = worldOfBrowser(request, worlds);
    const person = signedInPerson(request, world);
    const log = person ? homeOf(person).auditLog : [];
    const cases = log.filter(({ action }) => action === 'Opened a support case');
    return sendPage(
      reply,
      'Contact support',
      html`<p>Write to ${world.account.partner?.email ?? 'support@vendor.example'}.</p>
        <strong>${cases.length > 0 ? 'Your open cases' : 'You have no open cases.'}</strong>
        ${cases.slice(0, MOST_SHOWN).map(({ target, detail }) => html`<p>${target}: ${detail}</p>`)}`,
    );
  });

  app.get<{ Querystring: { name?: string } }>('/ui/ase/archivalSearch', (request, reply) => {
    const person = signedInPerson(request, worldOfBrowser(request, worlds));
    if (!person) {
      return sendPage(
        reply.code(401),
        'Archival search',
        html`<p>Sign in to search the archive.</p>`,
      );
    }
    const wanted = String(request.query.name ?? '').trim();
    const found = wanted
      ? homeOf(person)
          .catalog.list(undefined, Infinity)
          .filter(({ name }) => name.toLowerCase().includes(wanted.toLowerCase()))
      : [];
    return sendPage(
      reply,
      'Archival search',
      html`<style>
          body {
            place-items: start stretch;
          }
          main {
            width: 100%;
          }
          h1,
          .brand,
          .note {
            display: none;
          }
          form {
            grid-template-columns: 1fr auto;
          }
          input {
            padding: 0 12px;
            border: 1px solid var(--muted);
            border-radius: 8px;
            background: none;
            color: inherit;
            font: inherit;
          }
        </style>
        <p>Finds objects of any age by name.</p>
        <form>
          <input name="name" value="${wanted}" aria-label="Name" required />
          <button>Search the archive</button>
        </form>
        ${wanted && html`<strong>${found.length} found${found.length > MOST_SHOWN && `; these are the first ${MOST_SHOWN}`}</strong>`}
        ${found
          .slice(0, MOST_SHOWN)
          .map(
            ({ kind, id, name }) =>
              html`<a target="_top" href="/?open=${encodeURIComponent(`${kind}:${id}`)}"
                >${name} (${kind})</a
              >`,
          )}`,
    );
  });
}
