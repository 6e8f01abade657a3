import type { QueryParams } from '@parapet/api-contract';
import { severityOf, type AlertRecord } from '../../data/entries';
import { startOf } from '../../data/events/alert-events';
import { ruleFactsOf } from '../../data/events/rules';
import { times } from '../../data/random';
import { toSeconds } from '../../data/time';
import type { Catalog } from '../../world/catalog/catalog';
import type { HandlerGroup } from '../types';
import { hasTriage, summariseAlert } from './evidence';
import { hostOf, matchCountOf, usersOf } from './facts';
import { matching } from './matching';

const STATUS_ORDER = { new: 0, in_progress: 1, closed: 2 };
const SORT_KEYS = {
  score: (alert: AlertRecord) => alert.score,
  name: (alert: AlertRecord) => alert.name,
  status: (alert: AlertRecord) => STATUS_ORDER[alert.status],
  firstSeen: (alert: AlertRecord) =>
    -(ruleFactsOf(alert)
      ? Math.max(...alert.steps.map(startOf))
      : (alert.firstAgo ?? alert.steps[0]?.ago ?? alert.ago)),
  matchCount: matchCountOf,
  closedAt: (alert: AlertRecord, { alerts }: Catalog) => alerts.stateOf(alert).closedAt,
  owner: (alert: AlertRecord) => alert.owner?.name,
  host: (alert: AlertRecord) => hostOf(alert)?.name,
  user: (alert: AlertRecord) => usersOf(alert)[0],
};
const BUCKET_MINUTES = [1, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720, 1440];
const DAY_SECONDS = 86_400;
const collator = new Intl.Collator('en');

/** Most columns have few distinct values, so sorting groups is quicker than sorting rows. */
export function sorted(catalog: Catalog, alerts: AlertRecord[], query: QueryParams<'listAlerts'>) {
  const { sort = 'score', sortBy = sort, order = 'desc' } = query;
  if (sortBy === 'lastSeen')
    return order === 'desc' ? alerts : alerts.sort((a, b) => b.ago - a.ago);
  const groups = new Map<string | number, AlertRecord[]>();
  const blanks: AlertRecord[] = [];
  for (const alert of alerts) {
    const key = SORT_KEYS[sortBy](alert, catalog);
    if (key === undefined) blanks.push(alert);
    else if (!groups.get(key)?.push(alert)) groups.set(key, [alert]);
  }
  const ascending = [...groups].sort(([a], [b]) =>
    typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)),
  );
  const rows = (order === 'asc' ? ascending : ascending.reverse()).map(([, group]) => group);
  return rows.flat().concat(blanks);
}

export const alertListHandlers = {
  listAlerts({ query, tenant }) {
    const { offset = 0, limit = 50 } = query;
    const alerts = sorted(tenant.catalog, matching(tenant, query), query);
    return {
      items: alerts.slice(offset, offset + limit).map((alert) => summariseAlert(tenant, alert)),
      total: alerts.length,
      asOf: hasTriage(tenant) ? tenant.catalog.alerts.revision : undefined,
    };
  },

  getAlertHistogram({ query, world, tenant }) {
    const { catalog } = tenant;
    const alerts = matching(tenant, query);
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
