import formbody from '@fastify/formbody';
import { refuseOtherSites } from '@parapet/platform-server/browser/cross-site';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ScenarioLibrary } from '../data/scenarios/library';
import { seedOf, type PersonalAccount } from '../data/scenarios/people';
import { signInBrowser, signOutBrowser, worldOfBrowser } from '../world/browser';
import type { World } from '../world/world';
import type { Worlds } from '../world/worlds';
import { sendPage } from './page';

/** Scenarios whose accounts the page offers. Those of one company meet in one world. */
const PERSONAS = ['read-only', 'demo', 'provider', 'small-business'];
const personaWorld = (name: string) => `persona-${name}`;

interface Options {
  worlds: Worlds;
  library: ScenarioLibrary;
  allowOrigins: string[];
}
type Shown = Pick<PersonalAccount, 'displayName' | 'role' | 'companyName'>;
type Fields = Partial<Record<'RelayState' | 'persona' | 'reauth' | 't', string>>;

function personaButton(value: string, account: Shown) {
  const { displayName, role, companyName } = account;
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

  /** A persona of another company took the browser away from it, and the way back stays open. */
  function ownWorld(request: FastifyRequest) {
    const current = worldOfBrowser(request, worlds);
    return current.id.startsWith(personaWorld('')) ? worlds.default : current;
  }

  function worldOfPersona(name: string, own: World) {
    const { companyId } = library.get(name).account;
    if (companyId === own.scenario.account.companyId) return own;
    const first =
      PERSONAS.find((each) => library.get(each).account.companyId === companyId) ?? name;
    const id = personaWorld(first);
    return worlds.get(id) ?? worlds.create({ id, scenario: library.get(first) });
  }

  function chosenPerson(choice: string, own: World) {
    if (!PERSONAS.includes(choice)) return own.people.find(choice) ?? own.people.first;
    return worldOfPersona(choice, own).people.admit(seedOf(library.get(choice).account));
  }

  app.get<{ Querystring: Fields }>('/saml/ssoLogin', (request, reply) => {
    const { people } = ownWorld(request);
    const personas = PERSONAS.map((name) => ({ name, account: library.get(name).account })).filter(
      ({ account }) => account.userName !== people.first.account.userName,
    );
    const colleagues = people
      .all()
      .slice(1)
      .filter((each) => !personas.some(({ account }) => people.find(account.userName) === each));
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
          ${personaButton('', people.first.account)}
          ${colleagues.map(({ account }) => personaButton(account.userName, account))}
          ${personas.map(({ name, account }) => personaButton(name, account))}
        </form>`,
    );
  });

  app.post<{ Body?: Fields }>('/saml/ssoLogin', (request, reply) => {
    refuseOtherSites(request, allowOrigins);
    signInBrowser(reply, chosenPerson(String(request.body?.persona ?? ''), ownWorld(request)));
    return reply.redirect(sameOriginPath(request.body?.RelayState), 303);
  });

  app.get<{ Querystring: Fields }>('/saml/ssoLogout', (request, reply) => {
    signOutBrowser(reply, worlds);
    const { t } = request.query;
    return reply.redirect(`/logout.html${t ? `?t=${encodeURIComponent(t)}` : ''}`);
  });
}
