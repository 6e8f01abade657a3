// Any event may be in OpenSearch, so SQL reads all events only through one of these. Outside them,
// the table `events` is sure to hold only the events that have matched a rule.

import type { Filter } from '@parapet/detection/filter/filter';
import { answerFrom } from '../cluster/answer';
import type { Scan } from '../cluster/scan';
import type { Sql } from '../workspace/sql';
import { q, Query, rowsOf } from './query';

export type Grain = Pick<Scan, 'tally' | 'first'>;

let scanCount = 0;

/** `select`, in which `events` are those of which `exact` is true and that answer the filter. */
export function scan(filter: Filter, exact: Query, select: Query, grain: Grain = {}) {
  const mark = new Query(`/* scan ${scanCount++} */`);
  const source = q`${mark} SELECT *, 1 AS weight FROM logs.events WHERE ${exact}`;
  const { text, params } = q`(WITH events AS NOT MATERIALIZED (${source}) ${select})`;
  const own = { source: source.text, statement: select.text, filter, ...grain };
  return new Query(text, params, { scans: [...select.scans, own], cuts: select.cuts });
}

const reachOf = (within: Query | Filter) => (within instanceof Query ? within.reach : within);

/** `select`, whose answer hangs only on the events within a reach, or that of its condition. */
export const eachEvent = (within: Query | Filter, select: Query, first?: Scan['first']) =>
  scan(reachOf(within), q`true`, select, { first });

/**
 * As `eachEvent`, where a row may stand for `weight` events that agree in the columns named. Their
 * first and last times are right, and they lie on one side of each of the whole statement's `cuts`.
 */
export const tallied = (within: Query | Filter, select: Query, step?: number) =>
  scan(reachOf(within), q`true`, select, { tally: { step } });

const GROWTH = 8;

/** For a statement on the first few events: the cluster brings more until the rows are enough. */
export async function rowsOfFirst<Row>(
  db: Sql,
  count: number,
  statement: (count: number) => Query,
  isEnough: (rows: Row[]) => boolean,
) {
  if (!db.cluster) return rowsOf<Row>(db, statement(count));
  for (; ; count *= GROWTH) {
    const { rows, isCut } = await answerFrom<Row>(db.cluster, db, statement(count));
    if (!isCut || isEnough(rows)) return rows;
  }
}

const LIKELY_ENOUGH = 50;

export async function hasEvent(db: Sql, condition: Query) {
  const one = q`SELECT 1 FROM events WHERE ${condition} LIMIT 1`;
  const statement = (count: number) => eachEvent(condition, one, { count, order: 'desc' });
  return (await rowsOfFirst(db, LIKELY_ENOUGH, statement, (rows) => rows.length > 0)).length > 0;
}
