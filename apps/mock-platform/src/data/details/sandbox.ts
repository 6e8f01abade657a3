import type { Schemas } from '@parapet/api-contract';
import type { Entry, Seeded } from '../entries';
import { isSeeded } from './view';

const OUTCOMES = {
  high: ['high', 'Shows behaviour that is typical of malware or phishing.'],
  medium: ['medium', 'Shows suspicious behaviour that also has legitimate uses.'],
  low: ['low', 'Shows a few unusual traits, and nothing harmful.'],
  safe: ['noRisk', 'Nothing suspicious was seen.'],
  unknown: ['noRisk', 'Nothing suspicious was seen.'],
} as const;
const PAGE_BEHAVIOURS = [
  'Answers browsers and scanners differently.',
  'Redirects through a recently registered domain.',
  'Sets a tracking cookie.',
];

/** What the sandbox makes of a file or a URL; `entry` is absent for a URL that nobody has seen. */
export function sandboxReport(
  entry: Entry | undefined,
  doneAt: number,
  verdict = entry?.verdict ?? 'unknown',
): Schemas['SandboxResult'] {
  const [riskLevel, description] = OUTCOMES[verdict];
  const worst = { high: 3, medium: 2, low: 1, safe: 0, unknown: 0 }[verdict];
  const isFile = entry?.kind === 'file';
  const behaviours = isFile
    ? Object.values((entry as Entry<'file'>).facts?.observed ?? {})
    : PAGE_BEHAVIOURS.slice(3 - worst);
  return {
    status: 'done',
    riskLevel,
    description,
    analysisCompletionDateTime: new Date(doneAt).toISOString(),
    suspiciousBehaviorList: behaviours.map((behavior, index) => ({
      behavior,
      weight: Math.max(0, worst - index),
    })),
    sha1: isFile ? entry.id : null,
  };
}

/** The platform analyses some objects unasked: those with observed behaviour, and some programs. */
export function wasAnalysed(entry: Entry) {
  if (!isSeeded(entry)) return false;
  if (entry.kind !== 'file') return entry.verdict === 'high';
  const { observed, signer, movements } = (entry as Seeded<'file'>).facts;
  return (
    !!observed ||
    (!signer && !movements && entry.verdict !== 'unknown' && /\.(exe|dll)$/.test(entry.name))
  );
}
