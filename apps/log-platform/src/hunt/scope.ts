import { not, testsOf } from '@parapet/detection/filter/filter';
import type { Period } from '@parapet/platform-server/hunt/histogram';
import { readQuery } from '@parapet/platform-server/hunt/read-query';
import { allOf, q, rowOf, within, type Query } from '../objects/query';
import { scan, type Grain } from '../objects/scans';
import { periodOf } from '../objects/search/hits';
import { removedBefore as cutoffOf } from '../retention/removals';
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

/** `select`, in which `events` are those of a hunt's condition, whose reach is exact. */
export const ofHunt = (condition: Query, select: Query, grain?: Grain) =>
  scan(condition.reach, condition, select, grain);

/** Which events a hunt asks for. Throws the 400 for a query that cannot be read. */
export async function scopeOf(sql: Sql, hunt: Hunt) {
  const known = await knownFields(sql);
  const { filter, absentFields } = readQuery(known, hunt.q);
  const cutoff = await cutoffOf(sql);
  const [matches, period] = [within(filter, filterSql(filter)), periodOf(hunt)];
  return {
    hunt,
    known,
    absentFields,
    removedBefore: cutoff !== undefined && cutoff > (hunt.from ?? 0) * 1000 ? cutoff : undefined,
    readsText: testsOf(filter).some(({ field }) => field === null || isOwnField(field)),
    matches,
    period,
    condition: allOf(period, matches),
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
    ofHunt(
      condition,
      q`SELECT coalesce(sum(weight), 0) AS events, greatest(min(ts), 0) AS firstEvent,
        greatest(max(ts), 0) AS lastEvent FROM events`,
      { tally: {} },
    ),
  );

export const countOf = async (sql: Sql, condition: Query) => (await spanOf(sql, condition)).events;

export async function searchedIn(sql: Sql, { period, absentFields, removedBefore }: Scope) {
  const { events, ...span } = await spanOf(sql, period);
  const lacks = { removedBefore, ...(absentFields.length > 0 && { absentFields }) };
  return { events, ...(events > 0 && span), ...lacks };
}

/** For an empty result: whether the period is to blame. */
export async function matchesOutside(sql: Sql, { hunt, matches, period }: Scope, total: number) {
  if (total > 0 || (hunt.from ?? hunt.to) === undefined) return {};
  const outside = within(not(period.reach), q`NOT (${period})`);
  const { events, ...span } = await spanOf(sql, allOf(outside, matches));
  return events > 0 ? { otherTimes: { matches: events, ...span } } : {};
}

export const describeSearch = async (sql: Sql, scope: Scope, total: number) => ({
  ...(await searchedIn(sql, scope)),
  ...(await matchesOutside(sql, scope, total)),
});
