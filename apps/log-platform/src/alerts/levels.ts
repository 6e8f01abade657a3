import type { Schemas } from '@parapet/api-contract';

/** An informational rule has no score: it only tags its events. */
export const SCORES = { critical: 95, high: 80, medium: 50, low: 20 } as const;

export const SEVERITIES: Record<keyof typeof SCORES, Schemas['AlertSeverity']> = {
  critical: 'high',
  high: 'high',
  medium: 'medium',
  low: 'low',
};

const caseOf = (values: Record<string, string | number>) =>
  `CASE level ${Object.entries(values)
    .map(
      ([level, value]) =>
        `WHEN '${level}' THEN ${typeof value === 'string' ? `'${value}'` : value}`,
    )
    .join(' ')} END`;

export const SCORE_OF_LEVEL = caseOf(SCORES);
export const SEVERITY_OF_LEVEL = caseOf(SEVERITIES);
