import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { usePeriod } from '#services/period/period';
import { unwrap } from '@parapet/domain/indicators/refang';
import { boundsOf } from '@parapet/domain/time/period';
import { SEVERITIES, STATUSES } from '../alert-values';

/** What the URL asks of the alert list: which alerts, and which page of them in which order. */
export function useAlertQuery() {
  const period = usePeriod();
  const { key, from, to } = period;
  const { params, chosen, offset } = useUrlState();
  const [sort = 'score'] = chosen('sort', ['score', 'name', 'status', 'lastSeen'] as const);
  const [order = 'desc'] = chosen('order', ['asc', 'desc'] as const);
  const filters = {
    keyword: unwrap(params.get('keyword') ?? '') || undefined,
    severity: chosen('severity', SEVERITIES),
    status: chosen('status', STATUSES),
    owner: params.get('owner') || undefined,
  };
  return {
    period: boundsOf(period),
    /** The period as the user chose it, which stays the same while it rolls. */
    periodChoice: key === 'custom' ? `${from}-${to}` : key,
    filters,
    isFiltered: Object.values(filters).some((value) => value?.length),
    paging: { sort, order, offset, limit: PAGE_SIZE },
  };
}
