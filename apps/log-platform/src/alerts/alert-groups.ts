import type { QueryParams, Schemas } from '@parapet/api-contract';
import type { Sql } from '../workspace/sql';
import type { AlertRow } from './alert-rows';
import { HOST } from './fact-sql';
import { SEVERITIES } from './levels';
import type { Matching } from './matching';
import { currentRevision } from './stamp';

const GROUP_KEYS = {
  rule: 'rule_id',
  host: HOST,
  user: `unnest(CASE WHEN len(users) > 0 THEN users ELSE [NULL] END)`,
};

type GroupRow = Pick<AlertRow, 'level' | 'score'> &
  Record<'count' | 'open' | 'lastSeen', number> & { value?: string; name?: string };

export async function listGroups(
  sql: Sql,
  { alerts, params }: Matching,
  query: QueryParams<'listAlertGroups'>,
) {
  const { by, sort = 'score', order = 'desc', offset = 0, limit = 50 } = query;
  await sql.run(
    `CREATE TEMP TABLE grouped AS
     SELECT value, ${by === 'rule' ? 'arg_max(name, last_seen)' : 'value'} AS name, count(*) AS count,
       count(*) FILTER (status <> 'closed') AS open, max(score) AS score,
       arg_max(level, score) AS level, greatest(max(last_seen), 0) AS lastSeen
     FROM (SELECT ${GROUP_KEYS[by]} AS value, name, status, score, level, last_seen ${alerts})
     GROUP BY value`,
    params,
  );
  const rows = await sql.all<GroupRow>(
    `FROM grouped ORDER BY ${sort} ${order}, count DESC, value LIMIT $limit OFFSET $offset`,
    { offset, limit },
  );
  const { total } = await sql.one<{ total: number }>('SELECT count(*) AS total FROM grouped');
  const items = rows.map(({ value = '', ...group }): Schemas['AlertGroup'] => ({
    id: `${by}:${value}`,
    severity: SEVERITIES[group.level],
    ...group,
  }));
  return { items, total, asOf: await currentRevision(sql) };
}
