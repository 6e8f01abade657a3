import { testsOf } from '@parapet/detection/filter/filter';
import type { Period } from '@parapet/platform-server/hunt/histogram';
import { readQuery } from '@parapet/platform-server/hunt/read-query';
import { q, rowOf, type Query } from '../objects/query';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { knownFields } from './field-names';
import { isOwnField } from './field-sql';
import { filterSql } from './filter-sql';

export interface Hunt extends Period {
  q?: string;
  order?: 'asc' | 'desc';
}

export type Scope = Awaited<ReturnType<typeof scopeOf>>;

/** The contract's times start in 1970, so a period from then holds what a broken clock put earlier. */
const inPeriod = ({ from, to }: Period) =>
  q`${from ? q`ts >= ${from * 1000}` : q`true`} AND ${to === undefined ? q`true` : q`ts < ${(to + 1) * 1000}`}`;

/** Which events a hunt asks for. Throws the 400 for a query that cannot be read. */
export async function scopeOf(sql: Sql, hunt: Hunt) {
  const known = await knownFields(sql);
  const { filter, absentFields } = readQuery(known, hunt.q);
  const [matches, period] = [filterSql(filter), inPeriod(hunt)];
  return {
    hunt,
    known,
    absentFields,
    readsText: testsOf(filter).some(({ field }) => field === null || isOwnField(field)),
    matches,
    period,
    condition: q`${period} AND ${matches}`,
    direction: hunt.order === 'asc' ? q`ASC` : q`DESC`,
  };
}

/** Takes a turn, and reads one state of the logs throughout, whatever an import adds meanwhile. */
export const whileHunting = <Result>(
  { db, huntTurns }: Workspace,
  signal: AbortSignal | undefined,
  work: (sql: Sql) => Promise<Result>,
) =>
  huntTurns.runExclusive(() => {
    signal?.throwIfAborted();
    return db.session((sql) => sql.run('BEGIN').then(() => work(sql)), signal);
  });

const spanOf = (sql: Sql, condition: Query) =>
  rowOf<Record<'events' | 'firstEvent' | 'lastEvent', number>>(
    sql,
    q`SELECT count(*) AS events, greatest(min(ts), 0) AS firstEvent, greatest(max(ts), 0) AS lastEvent
      FROM events WHERE ${condition}`,
  );

export const countOf = async (sql: Sql, condition: Query) => (await spanOf(sql, condition)).events;

export async function searchedIn(sql: Sql, { period, absentFields }: Scope) {
  const { events, ...span } = await spanOf(sql, period);
  return { events, ...(events > 0 && span), ...(absentFields.length > 0 && { absentFields }) };
}

/** For an empty result: whether the period is to blame. */
export async function matchesOutside(sql: Sql, { hunt, matches, period }: Scope, total: number) {
  if (total > 0 || (hunt.from ?? hunt.to) === undefined) return {};
  const { events, ...span } = await spanOf(sql, q`NOT (${period}) AND ${matches}`);
  return events > 0 ? { otherTimes: { matches: events, ...span } } : {};
}

export const describeSearch = async (sql: Sql, scope: Scope, total: number) => ({
  ...(await searchedIn(sql, scope)),
  ...(await matchesOutside(sql, scope, total)),
});
