import type { Schemas } from '@parapet/api-contract';
import { html } from '@parapet/platform-server/pages/html';
import { sendPage } from '@parapet/platform-server/pages/page';
import type { FastifyReply } from 'fastify';
import { LINK_MINUTES } from './links';

const en = {
  noSession: 'Sign in with a link',
  spentLink: 'This link is used or has expired',
  run: 'On the computer that holds the logs, run this in the folder where you started Parapet:',
  open: `Open the address that it prints. It works once, for ${LINK_MINUTES} minutes, and brings you to the page that you wanted.`,
  options: 'If you gave --workspace, give it again. In a clone of the repository, run:',
};

const TEXTS: Record<Schemas['Language'], typeof en> = {
  en,
  de: {
    noSession: 'Mit einem Link anmelden',
    spentLink: 'Dieser Link ist verbraucht oder abgelaufen',
    run: 'Führen Sie auf dem Computer mit den Protokollen dies in dem Ordner aus, in dem Sie Parapet gestartet haben:',
    open: `Öffnen Sie die ausgegebene Adresse. Sie gilt einmal, ${LINK_MINUTES} Minuten lang, und führt zur gewünschten Seite.`,
    options:
      'Falls Sie --workspace angegeben haben, geben Sie es erneut an. In einem Klon des Repositorys:',
  },
  ja: {
    noSession: 'リンクでサインイン',
    spentLink: 'このリンクは使用済みか期限切れです',
    run: 'ログのあるコンピューターで、Parapetを起動したフォルダーから次のコマンドを実行してください。',
    open: `表示されたアドレスを開くと、目的のページに移動します。アドレスは${LINK_MINUTES}分間、1回だけ有効です。`,
    options:
      '--workspace を指定した場合は、再度指定してください。リポジトリのクローンでは次を実行します:',
  },
};

type Occasion = 'noSession' | 'spentLink';

/** Anyone on this computer can read it, so it names neither the workspace nor its user. */
export function sendSignInPage(
  reply: FastifyReply,
  language: Schemas['Language'],
  occasion: Occasion,
) {
  const texts = TEXTS[language];
  return sendPage(reply, {
    language,
    title: texts[occasion],
    content: html`<p>${texts.run}</p>
      <code class="command">parapet link</code>
      <p>${texts.open}</p>`,
    note: html`${texts.options} <code>npm start -- link</code>`,
  });
}
