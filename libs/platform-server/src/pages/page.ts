import type { FastifyReply } from 'fastify';
import { html, Html } from './html';
import { FONT_PATH } from './font';

const STYLE = new Html(`<style>
@font-face { font-display: swap; font-family: 'Inter Variable'; font-weight: 100 900; src: url(${FONT_PATH}); }
:root { color-scheme: light dark; --page: #f5f7fa; --surface: #fff; --border: #dfe4ec;
  --text: #162033; --muted: #566379; --accent: #1d55d0; --tint: #eaf0fd;
  --edge: #8592a6; --danger: #b42318; --danger-tint: #fdeeec; }
@media (prefers-color-scheme: dark) { :root { --page: #0d1420; --surface: #151e2e; --border: #283349;
  --text: #e6ebf4; --muted: #9aa8bf; --accent: #7ea9ff; --tint: #1c2b48;
  --edge: #66758f; --danger: #ff9d94; --danger-tint: #3a1d22; } }
* { box-sizing: border-box; margin: 0; }
body { min-height: 100vh; display: grid; place-items: center; padding: 24px; background: var(--page);
  color: var(--text); font: 13px/1.5 'Inter Variable', Inter, system-ui, sans-serif; }
main { width: min(440px, 100%); overflow-wrap: anywhere; }
.brand { display: flex; gap: 10px; align-items: center; justify-content: center; margin-bottom: 20px;
  font-size: 20px; font-weight: 650; }
.brand svg, a { color: var(--accent); }
.card, form { display: grid; gap: 8px; }
.card { padding: 28px; border: 1px solid var(--border); border-radius: 10px; background: var(--surface); }
h1 { font-size: 20px; line-height: 1.3; }
p, small { color: var(--muted); font-size: inherit; }
form { margin-top: 12px; }
button { display: flex; gap: 12px; align-items: center; padding: 10px 12px; border: 1px solid var(--border);
  border-radius: 8px; background: none; color: inherit; font: inherit; text-align: start; cursor: pointer; }
button:first-of-type, button:hover { border-color: var(--accent); }
button:first-of-type { background: var(--tint); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
button strong, button small { display: block; }
.avatar { flex: none; display: grid; place-items: center; width: 34px; height: 34px; border-radius: 50%;
  background: var(--tint); color: var(--accent); font-weight: 650; font-size: 12px; }
button:first-of-type .avatar { background: var(--accent); color: var(--surface); }
.fields { gap: 14px; }
label { display: grid; gap: 4px; font-weight: 550; }
input, .button { width: 100%; min-height: 38px; padding: 8px 12px; border: 1px solid var(--edge); border-radius: 6px;
  font: inherit; font-size: 14px; }
input { background: var(--surface); color: inherit; font-weight: 400; }
input:focus-visible { outline-offset: -1px; }
.button { display: block; color: inherit; font-weight: 550; text-align: center; text-decoration: none; }
button.button { border-color: var(--edge); background: none; }
a.button { margin-top: 12px; }
a.button:hover, button.button:hover { background: var(--tint); }
.button.primary, .button.primary:hover { border-color: var(--accent); background: var(--accent); color: var(--surface); }
.button.primary:hover { filter: brightness(1.1); }
.or { display: flex; gap: 12px; align-items: center; margin: 10px 0 -8px; }
.or::before, .or::after { content: ''; flex: 1; border-top: 1px solid var(--border); }
.problem { margin-top: 8px; padding: 10px 12px; border-radius: 6px; background: var(--danger-tint); color: var(--danger); }
.note { margin-top: 16px; text-align: center; text-wrap: balance; }
code { font: 12px ui-monospace, 'Cascadia Mono', Menlo, monospace; color: var(--text); white-space: nowrap; }
.command { margin: 6px 0; padding: 10px 14px; border-radius: 8px; background: var(--tint); font-size: 14px;
  user-select: all; }
</style>`);

const LOGO = html`<svg
  width="26"
  height="26"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="1.8"
  stroke-linejoin="round"
  aria-hidden="true"
>
  <path d="M3 21V4h4v3h3V4h4v3h3V4h4v17zM3 11h18M9.5 21v-3.5a2.5 2.5 0 0 1 5 0V21" />
</svg>`;

interface Page {
  title: string;
  content: Html;
  /** Goes under the card. */
  note?: Html;
  language?: string;
}

/** A page of the platform's own, outside the console, in the product's look. */
export const sendPage = (reply: FastifyReply, { title, content, note, language = 'en' }: Page) =>
  reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(
      html`<!doctype html>
        <html lang="${language}">
          <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title>${title} · Parapet</title>
            <link rel="icon" href="data:," />
            ${STYLE}
          </head>
          <body>
            <main aria-label="${title}">
              <div class="brand">${LOGO} Parapet</div>
              <div class="card">
                <h1>${title}</h1>
                ${content}
              </div>
              ${note && html`<p class="note">${note}</p>`}
            </main>
          </body>
        </html>`.text,
    );
