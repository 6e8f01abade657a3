import type { Schemas } from '@parapet/api-contract';
import { readFieldNames } from '@parapet/platform-server/hunt/read-query';
import type { Paging } from '../objects/event-page';
import { joined, q, Query, rowOf } from '../objects/query';
import { folded } from '../workspace/macros';
import type { Sql } from '../workspace/sql';
import { singleValue, valueList } from './field-sql';
import { describeSearch, ofHunt, type Scope } from './scope';

/** A list's values once each, whatever their case; and for an empty one, a null. */
const distinctValues = (list: string) => `
  CASE WHEN len(${list}) = 1 THEN ${list}
  WHEN len(${list}) > 1 THEN list_filter(${list}, lambda value, place:
    list_position(list_transform(${list}, lambda other: ${folded('other')}), ${folded('value')}) = place)
  ELSE [NULL] END`;

/** Groups by the values as stored. Only those few groups are then taken apart and folded. */
function groupsAsStored({ condition }: Scope, by: string[][]) {
  const singles = by.map((names) =>
    names.length === 1 ? singleValue(names[0] ?? null) : undefined,
  );
  const columns = by.map((names, at) => {
    const value = singles[at] ?? q`list_concat(${joined([...names.map(valueList), q`[]`], ', ')})`;
    return q`${value} AS ${new Query(`v${at}`)}`;
  });
  return singles.reduce<Query>(
    (groups, single, at) =>
      single
        ? groups
        : q`SELECT * REPLACE (${new Query(`unnest(${distinctValues(`v${at}`)}) AS v${at}`)}) FROM (${groups})`,
    ofHunt(
      condition,
      q`SELECT ${joined(columns, ', ')}, sum(weight) AS n, min(ts) AS first, max(ts) AS last
      FROM events GROUP BY ALL`,
      { tally: {} },
    ),
  );
}

type Group = Omit<Schemas['EventGroup'], 'values'> & { values: (string | undefined)[] };

export async function countBy(
  sql: Sql,
  scope: Scope,
  { by, offset = 0, limit = 50 }: Paging & { by: string[] },
): Promise<Schemas['EventGroupPage']> {
  const stored = groupsAsStored(scope, readFieldNames(scope.known, by));
  const each = (write: (name: string) => string) =>
    new Query(by.map((_, at) => write(`v${at}`)).join(', '));
  const inOrder = q`ORDER BY count ${scope.direction}, "values"`;
  const { items = [], total } = await rowOf<{ items?: Group[]; total: number }>(
    sql,
    q`WITH groups AS MATERIALIZED (
        SELECT [${each((name) => `min(${name})`)}] AS "values", sum(n) AS count,
          greatest(min(first), 0) AS firstSeen, greatest(max(last), 0) AS lastSeen
        FROM (${stored}) GROUP BY ${each(folded)}),
      page AS (FROM groups ${inOrder} LIMIT ${limit} OFFSET ${offset})
      SELECT (SELECT list(page ${inOrder}) FROM page) AS items, (SELECT count(*) FROM groups) AS total`,
  );
  return {
    items: items.map((group) => ({ ...group, values: group.values.map((value) => value ?? null) })),
    total,
    searched: await describeSearch(sql, scope, total),
  };
}
