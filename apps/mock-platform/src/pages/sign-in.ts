import formbody from '@fastify/formbody';
import { refuseOtherSites } from '@parapet/platform-server/browser/cross-site';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance } from 'fastify';
import type { ScenarioLibrary } from '../data/scenarios/library';
import type { Account } from '../data/scenarios/types';
import { signInBrowser, signOutBrowser, worldOfBrowser } from '../world/browser';
import type { Worlds } from '../world/worlds';
import { sendPage } from './page';

/** Scenarios that the page offers beside the browser's own world. Each has one shared world. */
const PERSONAS = ['read-only', 'provider', 'small-business', 'demo'];
const personaWorld = (name: string) => `persona-${name}`;

interface Options {
  worlds: Worlds;
  library: ScenarioLibrary;
  allowOrigins: string[];
}
type Fields = Partial<Record<'RelayState' | 'persona' | 'reauth' | 't', string>>;

function personaButton(value: string, { displayName, role, companyName }: Account) {
  const initials = displayName.split(/\s+/, 2).map(([first]) => first);
  return html`<button name="persona" value="${value}">
    <span class="avatar" aria-hidden="true">${initials.join('')}</span>
    <span><strong>${displayName}</strong> <small>${role} · ${companyName}</small></span>
  </button>`;
}

export async function signInPages(
  app: FastifyInstance,
  { worlds, library, allowOrigins }: Options,
) {
  await app.register(formbody);

  app.get<{ Querystring: Fields }>('/saml/ssoLogin', (request, reply) => {
    const current = worldOfBrowser(request, worlds);
    const own = current.id.startsWith(personaWorld('')) ? worlds.default : current;
    const others = PERSONAS.filter((name) => name !== own.scenario.name);
    return sendPage(
      reply,
      request.query.reauth === 'true' ? 'Sign in again' : 'Sign in',
      html`<p>Choose who to be. No password is needed.</p>
        <form method="post" action="/saml/ssoLogin">
          <input
            type="hidden"
            name="RelayState"
            value="${sameOriginPath(request.query.RelayState)}"
          />
          ${personaButton('', own.account)}
          ${others.map((name) => personaButton(name, library.get(name).account))}
        </form>`,
    );
  });

  app.post<{ Body?: Fields }>('/saml/ssoLogin', (request, reply) => {
    refuseOtherSites(request, allowOrigins);
    const persona = PERSONAS.find((name) => name === request.body?.persona);
    let world = worldOfBrowser(request, worlds);
    if (persona) {
      const id = personaWorld(persona);
      world = worlds.get(id) ?? worlds.create({ id, scenario: library.get(persona) });
    } else if (world.id.startsWith(personaWorld(''))) {
      world = worlds.default;
    }
    signInBrowser(reply, world);
    return reply.redirect(sameOriginPath(request.body?.RelayState), 303);
  });

  app.get<{ Querystring: Fields }>('/saml/ssoLogout', (request, reply) => {
    signOutBrowser(reply, worlds);
    const { t } = request.query;
    return reply.redirect(`/logout.html${t ? `?t=${encodeURIComponent(t)}` : ''}`);
  });
}
