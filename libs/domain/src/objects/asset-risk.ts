import type { Schemas } from '@parapet/api-contract';

/** Each kind's number in the risk call. 9 is a cloud asset too, where its record or link says so. */
export const ASSET_TYPE = { host: 8, cloud: 10, user: 11 } as const;

export const riskPoints = (history: Schemas['AssetRisk']['historyScoreList'] = []) =>
  history.map(({ timestamp, riskScore }) => ({ time: timestamp * 1000, value: riskScore }));

/** Each impact tag with its values, as one line. */
export const impactLabels = (tags: Record<string, string[]> = {}): string[] =>
  Object.entries(tags).map(([tag, values]) =>
    values.length > 0 ? `${tag}: ${values.join(', ')}` : tag,
  );
