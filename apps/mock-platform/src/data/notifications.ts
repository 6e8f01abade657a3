import type { Schemas } from '@parapet/api-contract';
import { HOUR, MINUTE } from './time';

export interface NewNotification extends Partial<Schemas['Notification']> {
  description: string;
  /** How long ago it came. */
  ageMs?: number;
  translations?: Partial<Record<Schemas['Language'], string>>;
}

/** One of each level. Those of the last hour are unread. */
export const notifications: NewNotification[] = [
  {
    level: 'security',
    ageMs: 4 * MINUTE,
    application: 'Workbench',
    link: '/workbench',
    description: 'Credential dumping was detected on fin-lt-0412.',
    translations: {
      de: 'Auf fin-lt-0412 wurde das Auslesen von Anmeldedaten erkannt.',
      ja: 'fin-lt-0412 で認証情報のダンプが検出されました。',
    },
  },
  {
    type: 1,
    level: 'pending',
    status: 'In progress',
    ageMs: 18 * MINUTE,
    application: 'Endpoints',
    link: '/app/endpoint-inventory',
    description: 'A malware scan of the Finance laptops is running.',
    translations: {
      de: 'Die Laptops der Finanzabteilung werden auf Malware geprüft.',
      ja: '財務部門のノート PC でマルウェアスキャンを実行中です。',
    },
  },
  {
    level: 'info',
    ageMs: 47 * MINUTE,
    application: 'Threat intelligence',
    link: '/app/ti/intelligence_insights',
    description: 'A new insight covers invoice-themed phishing with macros.',
    translations: {
      de: 'Eine neue Analyse behandelt Rechnungs-Phishing mit Makros.',
      ja: '請求書を装ったマクロ付きフィッシングに関する新しいインサイトがあります。',
    },
  },
  {
    type: 1,
    level: 'success',
    status: 'Done',
    ageMs: 3 * HOUR,
    application: 'Reports',
    downloadUrl: '/ui/outside/alert-summary.csv',
    description: 'The alert summary is ready to download.',
    translations: {
      de: 'Die Alarmübersicht steht zum Herunterladen bereit.',
      ja: 'アラートの概要をダウンロードできます。',
    },
  },
  {
    type: 1,
    level: 'partially_successful',
    status: 'Partly done',
    ageMs: 9 * HOUR,
    application: 'Endpoints',
    link: '/app/endpoint-inventory',
    description: 'The agent update reached 46 of 52 servers. The others were offline.',
    translations: {
      de: 'Das Agent-Update hat 46 von 52 Servern erreicht. Die übrigen waren offline.',
      ja: 'エージェントの更新は 52 台中 46 台のサーバーで完了しました。残りはオフラインでした。',
    },
  },
  {
    level: 'error',
    ageMs: 26 * HOUR,
    application: 'Products',
    link: '/admin/product-instance',
    description: 'A network sensor sent no data for 20 minutes.',
    translations: {
      de: 'Ein Netzwerksensor hat 20 Minuten lang keine Daten gesendet.',
      ja: 'ネットワークセンサーから 20 分間データが届きませんでした。',
    },
  },
  {
    type: 1,
    level: 'rejection',
    status: 'Rejected',
    ageMs: 51 * HOUR,
    application: 'Response',
    description: 'The request to isolate srv-dc02 was rejected by its owner.',
    translations: {
      de: 'Der Antrag, srv-dc02 zu isolieren, wurde vom Verantwortlichen abgelehnt.',
      ja: 'srv-dc02 の隔離リクエストは所有者によって却下されました。',
    },
  },
  {
    level: 'new_feature',
    ageMs: 120 * HOUR,
    application: 'Data security',
    link: '/app/data-policy',
    description: 'Data lineage now shows where a sensitive file was copied.',
    translations: {
      de: 'Die Datenherkunft zeigt jetzt, wohin eine vertrauliche Datei kopiert wurde.',
      ja: 'データリネージで機密ファイルのコピー先を確認できるようになりました。',
    },
  },
];
