import { readEvents, type EventKey } from '../events/stored-event';
import type { Sql } from '../workspace/sql';
import { q, rowOf, rowsOf, type Query } from './query';

export interface Paging {
  offset?: number;
  limit?: number;
}

/** The newest first. The count comes from the same scan, which may read every event's text. */
export async function eventPage(db: Sql, condition: Query, { offset = 0, limit = 50 }: Paging) {
  const keys = await rowsOf<EventKey & { total: number }>(
    db,
    q`SELECT ts, key, count(*) OVER () AS total FROM events WHERE ${condition}
      ORDER BY ts DESC, key LIMIT ${limit} OFFSET ${offset}`,
  );
  const isPastEnd = keys.length === 0 && offset > 0;
  const counted = isPastEnd
    ? await rowOf<{ total: number }>(db, q`SELECT count(*) AS total FROM events WHERE ${condition}`)
    : keys[0];
  return { events: await readEvents(db, keys), total: counted?.total ?? 0 };
}
