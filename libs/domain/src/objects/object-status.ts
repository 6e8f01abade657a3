import type { Schemas } from '@parapet/api-contract';
import type { RiskBand } from './risk';

const EMAIL_RISKS = new Map<string, RiskBand>([
  ['unrated', 'low'],
  ['low risk', 'low'],
  ['suspicious', 'medium'],
  ['very suspicious', 'medium'],
  ['medium risk', 'medium'],
  ['dangerous', 'high'],
  ['high risk', 'high'],
]);

export const emailRisk = (level: string | null | undefined): RiskBand | 'unknown' =>
  EMAIL_RISKS.get(level?.toLowerCase() ?? '') ?? 'unknown';

export type Reputation = 'untested' | 'high' | 'medium' | 'warning' | 'safe';

export function webReputation(score: number | null | undefined): Reputation | undefined {
  if (score == null || !Number.isInteger(score) || score < 0 || score > 100) return undefined;
  if (score === 71) return 'untested';
  if (score <= 50) return 'high';
  if (score <= 65) return 'medium';
  return score <= 80 ? 'warning' : 'safe';
}

type Stats = Schemas['ExternalReport']['attributes']['last_analysis_stats'];

/** Engines that timed out, failed or cannot read the type gave no opinion, so they do not count. */
export function detectionRatio(stats: Stats): { flagged: number; total: number } | undefined {
  const { malicious = 0, suspicious = 0, undetected = 0, harmless = 0 } = stats ?? {};
  const total = malicious + suspicious + undetected + harmless;
  return total > 0 ? { flagged: malicious, total } : undefined;
}

export const isUnifiedPolicy = (policy: string | undefined): boolean =>
  policy === 'optin:unified-policy' || policy === 'uppreview:xes:all';

export const mitreLink = (techniqueId: string): string =>
  `https://attack.mitre.org/versions/v15/techniques/${techniqueId.split('.').map(encodeURIComponent).join('/')}/`;
