import type { EventFields, Fields } from '@parapet/logs/event';
import type { Sql } from '../workspace/sql';

/** The time comes first, so that finding an event reads only the blocks of that time. */
export interface EventKey {
  ts: number;
  key: number;
}

export interface StoredEvent extends EventKey, EventFields {
  id: string;
  /** ISO 8601 in UTC, with the source's whole fraction. */
  time: string;
}

export const eventIdOf = ({ ts, key }: EventKey) => `${ts}_${key.toString(36)}`;

export function parseEventId(id: string): EventKey | undefined {
  const [, ts, key] = /^(-?\d{1,15})_([0-9a-z]{1,11})$/.exec(id) ?? [];
  return ts && key ? { ts: Number(ts), key: parseInt(key, 36) } : undefined;
}

/** With no prototype, since a log may call a field `constructor`. */
export const parseFields = (json: string) =>
  Object.setPrototypeOf(JSON.parse(json), null) as Fields;

/** The events with these keys, in the same order. One that is no longer held is left out. */
export async function readEvents(sql: Sql, keys: readonly EventKey[]): Promise<StoredEvent[]> {
  if (keys.length === 0) return [];
  // Whole numbers, written out so that the scan can skip every block that holds none of them.
  const among = (values: number[]) => [...new Set(values)].map((each) => each.toFixed()).join();
  const rows = await sql.all<Omit<StoredEvent, 'id' | 'fields'> & { fields: string }>(
    `SELECT ts, key, time, product, fields FROM events
     WHERE ts IN (${among(keys.map(({ ts }) => ts))}) AND key IN (${among(keys.map(({ key }) => key))})`,
  );
  const byId = new Map(rows.map((row) => [eventIdOf(row), row]));
  return keys.flatMap((key) => {
    const id = eventIdOf(key);
    const row = byId.get(id);
    return row ? { ...row, id, fields: parseFields(row.fields) } : [];
  });
}
