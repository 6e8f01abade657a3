import { readEvents, type EventKey } from '../events/stored-event';
import type { Sql } from '../workspace/sql';
import { q, rowOf, type Query } from './query';
import { eachEvent, rowsOfFirst, tallied } from './scans';

export interface Paging {
  offset?: number;
  limit?: number;
}

/** The newest first. In DuckDB the count comes from the same scan, which may read every event's text. */
export async function eventPage(db: Sql, condition: Query, { offset = 0, limit = 50 }: Paging) {
  const page = q`SELECT ts, key, count(*) OVER () AS total FROM events WHERE ${condition}
    ORDER BY ts DESC, key LIMIT ${limit} OFFSET ${offset}`;
  const keys = await rowsOfFirst<EventKey & { total: number }>(
    db,
    offset + limit,
    (count) => eachEvent(condition, page, { count, order: 'desc' }),
    (rows) => rows.length === limit,
  );
  const isCounted = keys.length > 0 ? !db.cluster || keys.length < limit : offset === 0;
  const all = q`SELECT sum(weight) AS total FROM events WHERE ${condition}`;
  const counted = isCounted
    ? keys[0]
    : await rowOf<{ total?: number }>(db, tallied(condition, all));
  return { events: await readEvents(db, keys), total: counted?.total ?? 0 };
}
