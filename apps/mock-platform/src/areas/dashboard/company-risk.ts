import type { Schemas } from '@parapet/api-contract';
import { HISTORY_DAYS, riskHistory, type Asset } from '../../data/details/risk';
import { times } from '../../data/random';
import { DAY } from '../../data/time';
import type { Catalog } from '../../world/catalog/catalog';

/** The company's score is the mean of this many of its riskiest assets. */
const WORST_ASSETS = 10;

// By the seed's facts, which worlds share, so that a large company is scored only once.
const histories = new WeakMap<object, number[]>();

/** A scenario's own objects have no facts, and so no score. */
export const assetsOf = (catalog: Catalog, kinds: Schemas['AssessedKind'][]) =>
  kinds.flatMap((kind) => catalog.objects.list(kind)).filter(({ facts }) => facts) as Asset[];

/** The score that the asset's own chart shows for a moment `ago` milliseconds before the start. */
export function scoreAt({ view }: Catalog, asset: Asset, ago: number): number {
  const days = Math.ceil((ago - asset.ago) / DAY);
  if (days <= 0) return asset.facts.score;
  let history = histories.get(asset.facts);
  if (!history) {
    history = riskHistory(asset, view).map(({ riskScore }) => riskScore);
    histories.set(asset.facts, history);
  }
  return history.at(-1 - Math.min(days, HISTORY_DAYS - 1)) ?? 0;
}

export function companyHistory(catalog: Catalog, assets: Asset[]) {
  if (assets.length === 0) return [];
  return times(HISTORY_DAYS, (index) => {
    const ago = (HISTORY_DAYS - 1 - index) * DAY;
    const scores = new Uint8Array(assets.map((asset) => scoreAt(catalog, asset, ago)));
    const worst = scores.sort().slice(-WORST_ASSETS);
    const riskScore = Math.round(worst.reduce((sum, score) => sum + score) / worst.length);
    return { timestamp: catalog.view.seconds(ago), riskScore };
  });
}
