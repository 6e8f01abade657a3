import { hash } from 'node:crypto';
import type { Bookmark } from '@parapet/logs/live/cut-on';
import type { OpenFile } from '@parapet/logs/live/open-file';
import type { EventKey } from '../../events/stored-event';
import type { SourceRow } from '../../sources/source-rows';
import { toJson } from '../../workspace/json';
import type { Sql } from '../../workspace/sql';

/** A file is known by this much of its start, and of what was read last. */
export const PRINT_BYTES = 1024;

/** How far a file has been read. It is saved in the transaction that stores what was read. */
export interface Cursor {
  source: number;
  path: string;
  inode: number;
  mark: Bookmark;
  head: string;
  tail: string;
  /** The file's stamp, if nothing in that state of it is left to read. */
  finished?: string;
  /** A last record with no end that was stored all the same, and how to take it back. */
  unended?: { bytes: number; events: EventKey[]; rowBefore?: SourceRow };
  startedAt: number;
  savedAt: number;
}

export const printOf = (bytes: Buffer) => hash('sha256', bytes, 'base64url');

export async function readCursors(sql: Sql) {
  const rows = await sql.all<{ state: string }>('SELECT state FROM cursors');
  return rows.map(({ state }) => JSON.parse(state) as Cursor);
}

export const dropCursors = (sql: Sql, cursors: Cursor[]) =>
  sql.run('DELETE FROM cursors WHERE source IN (SELECT unnest($ids::BIGINT[]))', {
    ids: cursors.map(({ source }) => source),
  });

export async function saveCursor(sql: Sql, cursor: Cursor) {
  await dropCursors(sql, [cursor]);
  await sql.run('INSERT INTO cursors VALUES ($source, $state)', {
    source: cursor.source,
    state: toJson(cursor),
  });
}

/** Those whose file began with these bytes. */
export function startingAs(head: Buffer, cursors: Iterable<Cursor>) {
  const whole = printOf(head);
  return [...cursors].filter(
    ({ mark: { offset }, head: print }) =>
      offset > 0 && print === (offset < PRINT_BYTES ? printOf(head.subarray(0, offset)) : whole),
  );
}

export const bytesBefore = (file: OpenFile, { offset }: Bookmark) =>
  file.read(Math.max(0, offset - PRINT_BYTES), offset);

/** Whether the file holds what the cursor has read, so that reading can go on from there. */
export const continues = async (file: OpenFile, cursor: Cursor) =>
  startingAs(await file.read(0, PRINT_BYTES), [cursor]).length > 0 &&
  printOf(await bytesBefore(file, cursor.mark)) === cursor.tail;
