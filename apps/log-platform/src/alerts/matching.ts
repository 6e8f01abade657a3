import type { QueryParams } from '@parapet/api-contract';
import { readGroup } from '@parapet/platform-server/triage/query';
import { whileHunting } from '../hunt/scope';
import type { User } from '../identity/user';
import type { Params, Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { SEVERITY_OF_LEVEL } from './levels';
import { alertsAnswering } from './query-sql';

export type Filters = Omit<QueryParams<'getAlertHistogram'>, 'buckets'>;

export interface Matching {
  /** `FROM alerts WHERE …` */
  alerts: string;
  params: Params;
}

/** The contract's times start in 1970, and a log with a broken clock may not. */
export const LAST_SECOND = 'greatest(last_seen, 0) // 1000';

export const IN_PERIOD = `
  ($from IS NULL OR ${LAST_SECOND} >= $from::BIGINT) AND ($to IS NULL OR ${LAST_SECOND} <= $to::BIGINT)`;

const IN_GROUP = {
  rule: () => 'rule_id = $group',
  host: (name: string) =>
    name ? `subject = 'host:' || $group` : `NOT starts_with(subject, 'host:')`,
  user: (name: string) => (name ? 'list_contains(users, $group)' : 'coalesce(len(users), 0) = 0'),
};

/** The alerts that pass a list's filters. It holds only on this connection. */
async function matchingAlerts(sql: Sql, user: User, filters: Filters): Promise<Matching> {
  const { from, to, severity, status, verdict } = filters;
  const [keyword, query] = [filters.keyword?.trim(), filters.q?.trim()];
  const owner = filters.owner === '@me' ? user.id : filters.owner;
  const group = filters.group ? readGroup(filters.group) : undefined;
  if (query) {
    const { text, params } = await alertsAnswering(sql, query);
    await sql.run(`CREATE OR REPLACE TEMP TABLE answering AS ${text}`, params);
  }
  const conditions = [
    IN_PERIOD,
    severity?.length && `list_contains($severity, ${SEVERITY_OF_LEVEL})`,
    status?.length && 'list_contains($status, status)',
    verdict?.length && 'list_contains($verdict, verdict)',
    owner && `coalesce(owner_id, 'none') = $owner`,
    group && IN_GROUP[group.by](group.value),
    query && 'id IN (FROM answering)',
    keyword &&
      `contains(lower(concat_ws(chr(10), id, name, regexp_replace(subject, '^\\w+:', ''))), lower($keyword))`,
  ];
  return {
    alerts: `FROM alerts WHERE ${conditions.filter(Boolean).join(' AND ')}`,
    params: { from, to, severity, status, verdict, owner, keyword, group: group?.value },
  };
}

interface Asker {
  workspace: Workspace;
  user: User;
  abandoned: () => AbortSignal;
}

/** Reads one state of the matching alerts. A query may read events, so it runs as a hunt does. */
export function readMatching<Result>(
  { workspace, user, abandoned }: Asker,
  filters: Filters,
  read: (sql: Sql, matching: Matching) => Promise<Result>,
) {
  const work = async (sql: Sql) => read(sql, await matchingAlerts(sql, user, filters));
  return filters.q ? whileHunting(workspace, abandoned(), work) : workspace.db.transaction(work);
}
