export type RiskBand = 'low' | 'medium' | 'high';

/** The band of a score from 0 to 100: 30 is still low, and 70 is already high. */
export function riskBand(score: number | null | undefined): RiskBand | undefined {
  if (score == null || !(score >= 0 && score <= 100)) return undefined;
  if (score <= 30) return 'low';
  return score < 70 ? 'medium' : 'high';
}
