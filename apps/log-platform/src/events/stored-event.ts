import type { EventFields, Fields } from '@parapet/logs/event';
import { documentsOf } from '../cluster/by-key';
import type { Sql } from '../workspace/sql';
import type { EventKey } from './event-key';

export type { EventKey };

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

type StoredRow = Omit<StoredEvent, 'id' | 'fields'> & { fields: string };

export const STORED_PARTS = ['time', 'product', 'fields'];

export const storedEvent = ({ ts, key, time, product, fields }: StoredRow): StoredEvent => ({
  ...{ ts, key, time, product },
  id: eventIdOf({ ts, key }),
  fields: parseFields(fields),
});

/** Some columns of events, by id. The cluster is asked only for those that the workspace lacks. */
export async function readColumns<Row>(sql: Sql, keys: readonly EventKey[], columns: string[]) {
  if (keys.length === 0) return new Map<string, Row>();
  // Whole numbers, written out so that the scan can skip every block that holds none of them.
  const among = (values: number[]) => [...new Set(values)].map((each) => each.toFixed()).join();
  const rows = await sql.all<EventKey>(
    `SELECT ts, key, ${columns.join()} FROM events
     WHERE ts IN (${among(keys.map(({ ts }) => ts))}) AND key IN (${among(keys.map(({ key }) => key))})`,
  );
  const byId = new Map(rows.map((row) => [eventIdOf(row), row]));
  const lacking = keys.filter((key) => !byId.has(eventIdOf(key)));
  const fetched = sql.cluster ? await documentsOf(sql.cluster, lacking, columns) : [];
  for (const document of fetched) byId.set(eventIdOf(document), document);
  return byId as Map<string, Row>;
}

/** The events with these keys, in the same order. One that is no longer held is left out. */
export async function readEvents(sql: Sql, keys: readonly EventKey[]): Promise<StoredEvent[]> {
  const rows = await readColumns<StoredRow>(sql, keys, STORED_PARTS);
  return keys.flatMap((key) => {
    const row = rows.get(eventIdOf(key));
    return row ? storedEvent(row) : [];
  });
}
