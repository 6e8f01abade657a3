import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance } from 'fastify';
import { signedInPerson, worldOfBrowser } from '../world/browser';
import { homeOf } from '../world/tenant';
import type { Worlds } from '../world/worlds';

const PATH = '/ui/modules/example';

const SCRIPT = `const consoleOrigin = new URL(location.href).origin;
const send = (message) => parent.postMessage(message, consoleOrigin);
const show = (id, text) => (document.getElementById(id).textContent = text);

function follow({ period, language, timeZone, theme, path, customer }) {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  document.documentElement.style.colorScheme = theme;
  show('period', period.key + ': ' + dates.formatRange(period.from * 1000, period.to * 1000));
  show('settings', [language, timeZone, theme].join(', '));
  show('place', customer ? path + ' for ' + customer : path);
}

addEventListener('message', ({ source, origin, data }) => {
  if (source !== parent || origin !== consoleOrigin) return;
  if (data.type === 'context') follow(data);
  if (data.type === 'live') show('live', JSON.stringify(data.event));
  if (data.type === 'pre-release') show('opt-in', [data.actionType, data.key, data.result].join(' '));
  if (data.type === 'logout') document.body.textContent = 'Signed out.';
  if (data.type === 'error') console.error(data.message);
});

for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', () => send({ ...button.dataset }));
}
for (const type of ['pointermove', 'keydown', 'wheel']) {
  addEventListener(type, () => send({ type: 'activity' }), { passive: true });
}
send({ type: 'subscribe', filters: [{ app: 'workbench' }] });
send({ type: 'ready' });
`;

const page = (hosts: { id: string; name: string }[]) =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>Example module</title>
        <style>
          body {
            margin: 20px;
            background: light-dark(#f5f7fa, #0d1420);
            color: light-dark(#162033, #e6ebf4);
            font:
              13px/1.5 Inter,
              system-ui,
              sans-serif;
          }
          h1 {
            margin: 0;
            font-size: 20px;
          }
          p,
          dt {
            margin: 0;
            color: light-dark(#566379, #9aa8bf);
          }
          dl,
          button {
            border: 1px solid light-dark(#dfe4ec, #283349);
            border-radius: 8px;
            background: light-dark(#fff, #151e2e);
          }
          dl {
            max-width: 800px;
            padding: 16px 16px 4px;
          }
          dd {
            margin: 0 0 12px;
            overflow-wrap: anywhere;
          }
          button {
            margin: 4px 4px 0 0;
            padding: 6px 12px;
            color: inherit;
            font: inherit;
            cursor: pointer;
          }
        </style>
        <script src="${PATH}.js" defer></script>
      </head>
      <body>
        <main aria-label="Example module">
          <h1>Example module</h1>
          <p>A sandboxed page from the mock platform. It talks to the console by messages alone.</p>
          <dl>
            <dt>Period</dt>
            <dd id="period"></dd>
            <dt>Language, time zone and theme</dt>
            <dd id="settings"></dd>
            <dt>Page</dt>
            <dd id="place"></dd>
            <dt>Last live message from Workbench</dt>
            <dd id="live" aria-live="polite">None yet</dd>
            <dt>Last opt-in result</dt>
            <dd id="opt-in" aria-live="polite">None so far</dd>
            <dt>Ask the console</dt>
            <dd>
              ${hosts.map(({ id, name }) => html`<button data-type="open" data-kind="host" data-id="${id}">Open ${name}</button>`)}
              <button data-type="navigate" data-to="/users/about">Go to About</button>
              <button data-type="opt-in" data-key="ai-companion-preview">
                Opt in to a pre-release feature
              </button>
            </dd>
          </dl>
        </main>
      </body>
    </html>`;

/** The smallest useful hosted module, as a pattern for real ones. */
export async function exampleModule(app: FastifyInstance, { worlds }: { worlds: Worlds }) {
  app.get(PATH, (request, reply) => {
    const world = worldOfBrowser(request, worlds);
    const person = signedInPerson(request, world);
    const hosts = person ? homeOf(person).catalog.list('host', 2) : [];
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(page(hosts).text);
  });

  // A sandboxed page has no origin, so even its own script counts as foreign.
  app.get(`${PATH}.js`, (_request, reply) =>
    reply
      .type('text/javascript')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(SCRIPT),
  );
}
