import type { Schemas } from '@parapet/api-contract';
import type { PageId } from './menu/pages';

export interface Preview extends Partial<Omit<Schemas['PreRelease'], 'preReleaseKey'>> {
  html?: string;
  translations?: Partial<
    Record<
      Schemas['Language'],
      Pick<Preview, 'feature' | 'description' | 'requiredCreditStr' | 'html'>
    >
  >;
}

const APRIL_2030 = Date.UTC(2030, 3, 1) / 1000;

/** Pre-release features by key. */
export const previews: Record<string, Preview & { menuId?: PageId }> = {
  'platform-data-query-preview': {
    feature: 'Global search',
    description: 'Search hosts, files, messages and every other object from the header.',
    creditAllocation: 'notRequired',
    GATimestamp: APRIL_2030,
    showBtn: true,
    optIn: true,
    menuId: 8601,
    translations: {
      de: {
        feature: 'Globale Suche',
        description: 'Suchen Sie in der Kopfzeile nach Hosts, Dateien, Nachrichten und mehr.',
      },
      ja: {
        feature: 'グローバル検索',
        description: 'ホスト、ファイル、メールなどをヘッダーから検索できます。',
      },
    },
  },
  'attack-path-preview': {
    feature: 'Attack path analysis',
    description: 'See the routes that an attacker could take to your critical assets.',
    creditAllocation: 'required',
    requiredCreditStr: '20 credits for each asset',
    GATimestamp: APRIL_2030,
    showBtn: true,
    menuId: 1002,
    translations: {
      de: {
        feature: 'Angriffspfadanalyse',
        description: 'Sehen Sie, wie ein Angreifer Ihre kritischen Assets erreichen könnte.',
        requiredCreditStr: '20 Credits je Asset',
      },
      ja: {
        feature: '攻撃経路の分析',
        description: '攻撃者が重要なアセットに到達しうる経路を確認できます。',
        requiredCreditStr: 'アセットごとに 20 クレジット',
      },
    },
  },
  'ai-companion-preview': {
    feature: 'AI companion',
    description: 'Ask about an alert or a command line in plain language.',
    creditAllocation: 'possiblyRequired',
    disclaimer: 'genAI',
    GATimestamp: APRIL_2030,
    showBtn: true,
    menuId: 8960,
    translations: {
      de: {
        feature: 'KI-Assistent',
        description: 'Fragen Sie in eigenen Worten nach einer Warnung oder einer Befehlszeile.',
      },
      ja: {
        feature: 'AI コンパニオン',
        description: 'アラートやコマンドラインについて自然な言葉で質問できます。',
      },
    },
    html: `<h3>What is sent</h3>
<p>Your question and the alert or object that you have open go to a generative model in your region.</p>
<h3>What is kept</h3>
<p>Questions and answers are kept for 30 days so that you can return to them. They train no model.</p>
<h3>What can go wrong</h3>
<p>An answer can be wrong or incomplete, however sure it sounds. Check it before you act on it.</p>
<h3>Who decides</h3>
<p>The companion changes nothing by itself. An administrator can turn it off at any time.</p>`,
  },
};
