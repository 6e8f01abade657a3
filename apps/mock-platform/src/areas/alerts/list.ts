import type { QueryParams } from '@parapet/api-contract';
import { severityOf, type AlertRecord } from '../../data/entries';
import { times } from '../../data/random';
import { toSeconds } from '../../data/time';
import type { Catalog } from '../../world/catalog/catalog';
import type { HandlerGroup } from '../types';
import { summariseAlert } from './evidence';

const STATUS_ORDER = { new: 0, in_progress: 1, closed: 2 };
const SORT_KEYS = {
  score: (alert: AlertRecord) => alert.score,
  name: (alert: AlertRecord) => alert.name,
  status: (alert: AlertRecord) => STATUS_ORDER[alert.status],
};
const BUCKET_MINUTES = [1, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720, 1440];
const DAY_SECONDS = 86_400;
const collator = new Intl.Collator('en');

function matching(catalog: Catalog, query: Omit<QueryParams<'getAlertHistogram'>, 'buckets'>) {
  const { severity, status, owner } = query;
  const keyword = query.keyword?.trim().toLowerCase();
  const inPeriod = catalog.inPeriod(query);
  return catalog.alerts
    .all()
    .filter(
      (alert) =>
        inPeriod(alert.ago) &&
        (!severity?.length || severity.includes(severityOf(alert.score))) &&
        (!status?.length || status.includes(alert.status)) &&
        (!owner || owner === (alert.owner?.id ?? 'none')) &&
        (!keyword || alert.text.includes(keyword)),
    );
}

/** Most columns have few distinct values, so sorting groups is quicker than sorting rows. */
function sorted(
  alerts: AlertRecord[],
  { sort = 'score', order = 'desc' }: QueryParams<'listAlerts'>,
) {
  if (sort === 'lastSeen') return order === 'desc' ? alerts : alerts.sort((a, b) => b.ago - a.ago);
  const groups = new Map<string | number, AlertRecord[]>();
  for (const alert of alerts) {
    const key = SORT_KEYS[sort](alert);
    if (!groups.get(key)?.push(alert)) groups.set(key, [alert]);
  }
  const ascending = [...groups].sort(([a], [b]) =>
    typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)),
  );
  const rows = (order === 'asc' ? ascending : ascending.reverse()).map(([, group]) => group);
  return ([] as AlertRecord[]).concat(...rows);
}

export const alertListHandlers = {
  listAlerts({ query, tenant }) {
    const { offset = 0, limit = 50 } = query;
    const alerts = sorted(matching(tenant.catalog, query), query);
    return {
      items: alerts.slice(offset, offset + limit).map((alert) => summariseAlert(tenant, alert)),
      total: alerts.length,
    };
  },

  getAlertHistogram({ query, world, tenant: { catalog } }) {
    const alerts = matching(catalog, query);
    const timeOf = (alert?: AlertRecord) => alert && catalog.view.seconds(alert.ago);
    const to =
      query.to ?? Math.max(toSeconds(world.clock.now()), timeOf(alerts[0]) ?? 0, query.from ?? 0);
    const from = query.from ?? timeOf(alerts.at(-1)) ?? to;
    const shortest = (to - from) / (query.buckets ?? 48);
    const bucketSeconds =
      BUCKET_MINUTES.map((minutes) => minutes * 60).find((seconds) => seconds >= shortest) ??
      Math.ceil(shortest / DAY_SECONDS) * DAY_SECONDS;
    const count = Math.max(1, Math.ceil((to - from) / bucketSeconds));
    const buckets = times(count, (index) => ({
      start: from + index * bucketSeconds,
      high: 0,
      medium: 0,
      low: 0,
    }));
    let openHigh = 0;
    for (const { ago, score, status } of alerts) {
      // The period includes its last second, which the last bucket takes.
      const bucket =
        buckets[
          Math.min(count - 1, Math.floor((catalog.view.seconds(ago) - from) / bucketSeconds))
        ];
      if (bucket) bucket[severityOf(score)]++;
      if (severityOf(score) === 'high' && status !== 'closed') openHigh++;
    }
    return { bucketSeconds, buckets, total: alerts.length, openHigh };
  },
} satisfies HandlerGroup;
