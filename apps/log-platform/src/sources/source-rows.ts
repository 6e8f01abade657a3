import type { Schemas } from '@parapet/api-contract';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

export interface SourceRow extends Omit<Schemas['Source'], 'id' | 'duplicates' | 'live'> {
  id: number;
  /** Tells this state of the file from a later one, without reading it. */
  stamp: string;
}

/** The stamp of a source that is followed or sent, and so has no final state. */
export const LIVE = 'live';

let lastId = 0;

/** From the clock, so that the id of a removed source never comes to mean another. */
export const newSourceId = (after: number) => (lastId = Math.max(lastId, after, Date.now()) + 1);

const COLUMNS: Record<keyof SourceRow, string> = {
  id: 'BIGINT',
  path: 'VARCHAR',
  stamp: 'VARCHAR',
  status: 'VARCHAR',
  format: 'VARCHAR',
  sha256: 'VARCHAR',
  records: 'BIGINT',
  events: 'BIGINT',
  rejected: 'BIGINT',
  problems: 'VARCHAR[]',
  notes: 'VARCHAR[]',
  firstEvent: 'BIGINT',
  lastEvent: 'BIGINT',
  hosts: 'VARCHAR[]',
  channels: 'VARCHAR[]',
  importedAt: 'BIGINT',
};

export async function saveSources(sql: Sql, rows: SourceRow[]) {
  if (rows.length === 0) return;
  await sql.run('DELETE FROM sources WHERE id IN (SELECT unnest($ids))', {
    ids: rows.map(({ id }) => id),
  });
  await sql.run(`INSERT INTO sources BY NAME SELECT * FROM ${rowsFrom('rows', COLUMNS)}`, {
    rows: toJson(rows),
  });
}

/** For when nothing is being read: whatever says so was cut off. */
export const markInterrupted = (sql: Sql) =>
  sql.run(`UPDATE sources SET status = 'interrupted' WHERE status = 'reading'`);

export function describeSource({ id, stamp, ...row }: SourceRow): Schemas['Source'] {
  const since1970 = (time?: number) => time && Math.max(0, time);
  return {
    ...row,
    id: String(id),
    live: stamp === LIVE || undefined,
    // What retention removed is new again to a second reading.
    events: Math.min(row.events, row.records),
    duplicates: Math.max(0, row.records - row.events),
    firstEvent: since1970(row.firstEvent),
    lastEvent: since1970(row.lastEvent),
  };
}
