import type { QueryParams, Schemas } from '@parapet/api-contract';
import type { Sql } from '../workspace/sql';
import { summariseAlert, type AlertRow } from './alert-rows';
import { HOST } from './fact-sql';
import { SEVERITY_OF_LEVEL } from './levels';
import { LAST_SECOND, type Matching } from './matching';
import { currentRevision } from './stamp';

const SORT_KEYS = {
  score: 'score',
  name: 'lower(name)',
  status: `list_position(['new', 'in_progress', 'closed'], status)`,
  lastSeen: 'last_seen',
  firstSeen: 'first_seen',
  matchCount: 'match_count',
  closedAt: 'closed_at',
  owner: 'lower(owner_name)',
  host: HOST,
  user: 'users[1]',
};

export async function listAlerts(
  sql: Sql,
  { alerts, params }: Matching,
  query: QueryParams<'listAlerts'>,
) {
  const { sort = 'score', sortBy = sort, order = 'desc', offset = 0, limit = 50 } = query;
  const rows = await sql.all<AlertRow>(
    `SELECT * EXCLUDE (rule_seen, tags_seen) ${alerts}
     ORDER BY ${SORT_KEYS[sortBy]} ${order} NULLS LAST, last_seen DESC, id LIMIT $limit OFFSET $offset`,
    { ...params, offset, limit },
  );
  const { total } = await sql.one<{ total: number }>(`SELECT count(*) AS total ${alerts}`, params);
  return { items: rows.map(summariseAlert), total, asOf: await currentRevision(sql) };
}

const DAY = 86_400;
const BUCKET_SECONDS = [1, 5, 15, 30, 60, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

export async function alertHistogram(
  sql: Sql,
  { alerts, params }: Matching,
  query: QueryParams<'getAlertHistogram'>,
): Promise<Schemas['AlertHistogram']> {
  const { first, last, ...counts } = await sql.one<
    { first?: number; last?: number } & Record<'total' | 'openHigh', number>
  >(
    `SELECT min(${LAST_SECOND}) AS first, max(${LAST_SECOND}) AS last, count(*) AS total,
       count(*) FILTER (${SEVERITY_OF_LEVEL} = 'high' AND status <> 'closed') AS openHigh ${alerts}`,
    params,
  );
  // Up to now, the alerts of logs from years ago would all share the first bucket.
  const to = query.to ?? Math.max(last ?? Math.floor(Date.now() / 1000), query.from ?? 0);
  const from = query.from ?? first ?? to;
  const shortest = (to - from) / (query.buckets ?? 48);
  const bucketSeconds =
    BUCKET_SECONDS.find((seconds) => seconds >= shortest) ?? Math.ceil(shortest / DAY) * DAY;
  const length = Math.max(1, Math.ceil((to - from) / bucketSeconds));
  const buckets = Array.from({ length }, (_, index) => ({
    start: from + index * bucketSeconds,
    high: 0,
    medium: 0,
    low: 0,
  }));
  // The period includes its last second, which the last bucket takes.
  const cells = await sql.all<{ index: number; severity: Schemas['AlertSeverity']; n: number }>(
    `SELECT least((${LAST_SECOND} - $start) // $bucketSeconds, $length - 1) AS index,
       ${SEVERITY_OF_LEVEL} AS severity, count(*) AS n ${alerts} GROUP BY ALL`,
    { ...params, start: from, bucketSeconds, length },
  );
  for (const { index, severity, n } of cells) {
    const bucket = buckets[index];
    if (bucket) bucket[severity] = n;
  }
  return { bucketSeconds, buckets, ...counts };
}
