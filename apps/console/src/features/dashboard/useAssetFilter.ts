import { useUrlState } from '#services/lists/useUrlState';
import type { RiskBand } from '@parapet/domain/objects/risk';

export const BANDS: RiskBand[] = ['high', 'medium', 'low'];

/** Which assets the URL asks for: those of one band, or the ranking of an earlier day. */
export function useAssetFilter() {
  const { params, chosen } = useUrlState();
  const [band] = chosen('band', BANDS);
  const at = /^\d{1,11}$/.test(params.get('at') ?? '') ? Number(params.get('at')) : undefined;

  function linkTo(wanted?: RiskBand) {
    const next = new URLSearchParams(params);
    for (const name of ['band', 'at', 'page']) next.delete(name);
    if (wanted) next.set('band', wanted);
    return { search: next.toString() };
  }
  return { band, at, linkTo };
}
