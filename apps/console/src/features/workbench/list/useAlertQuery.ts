import { useHasExtension } from '#services/account/account';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { usePeriod } from '#services/period/period';
import { unwrap } from '@parapet/domain/indicators/refang';
import { boundsOf } from '@parapet/domain/time/period';
import { SEVERITIES, STATUSES, VERDICTS } from '../alert-values';

export const GROUPINGS = ['rule', 'host', 'user'] as const;
const TRIAGE_SORTS = ['matchCount', 'firstSeen', 'closedAt', 'owner', 'host', 'user'] as const;

/** What the URL asks of the alert list: which alerts, and which page of them in which order. */
export function useAlertQuery() {
  const period = usePeriod();
  const hasTriage = useHasExtension('triage');
  const { key, from, to } = period;
  const { params, chosen, offset } = useUrlState();
  const [sort = 'score'] = chosen('sort', ['score', 'name', 'status', 'lastSeen'] as const);
  const [sortBy] = hasTriage ? chosen('sort', TRIAGE_SORTS) : [];
  const [order = 'desc'] = chosen('order', ['asc', 'desc'] as const);
  const [by] = hasTriage ? chosen('by', GROUPINGS) : [];
  const group = params.get('group') ?? '';
  const filters = {
    keyword: unwrap(params.get('keyword') ?? '') || undefined,
    severity: chosen('severity', SEVERITIES),
    status: chosen('status', STATUSES),
    owner: params.get('owner') || undefined,
    ...(hasTriage && {
      verdict: chosen('verdict', VERDICTS),
      q: params.get('q') || undefined,
      group: by && group.startsWith(`${by}:`) ? group : undefined,
    }),
  };
  const showsGroups = by !== undefined && !filters.group;
  return {
    hasTriage,
    period: boundsOf(period),
    /** The period as the user chose it, which stays the same while it rolls. */
    periodChoice: key === 'custom' ? `${from}-${to}` : key,
    filters,
    isFiltered: Object.values(filters).some((value) => value?.length),
    paging: { sort, sortBy, order, offset, limit: PAGE_SIZE },
    by,
    showsGroups,
    isPreviewing: hasTriage && !showsGroups && params.has('preview'),
  };
}
