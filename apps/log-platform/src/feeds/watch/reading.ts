import { createHash, type Hash } from 'node:crypto';
import { cutOn, type Piece } from '@parapet/logs/live/cut-on';
import type { OpenFile } from '@parapet/logs/live/open-file';
import { dropEvents } from '../../events/drop-events';
import type { EventKey } from '../../events/stored-event';
import type { Sql } from '../../workspace/sql';
import type { Delivery, Receipt } from '../delivery';
import { bytesBefore, PRINT_BYTES, printOf, saveCursor, type Cursor } from './cursors';
import { stampOf } from './survey';

const LOT_BYTES = 8 * 2 ** 20;
/** After a restart, a larger file is not read again only for its hash, until it is rotated. */
const MOST_REHASHED_BYTES = 256 * 2 ** 20;

/** A cursor, with the hash of all before it while this process has that. */
export interface Followed {
  cursor: Cursor;
  hash?: Hash;
}

interface Terms extends Pick<Delivery, 'feed' | 'timezone'> {
  /** How many of the last bytes were written just now. */
  unripe: number;
  /** It has not changed for so long that a record with no end is taken as it is. */
  isAtRest: boolean;
  deliver(delivery: Delivery, bytes: number): Promise<Receipt>;
}

async function takeBack(sql: Sql, source: number, events: EventKey[]) {
  for (const { ts, key } of events) {
    const same = `ts = ${ts} AND key = ${key}`;
    await sql.run(`DELETE FROM sightings WHERE source = ${source} AND ${same}`);
    const isHeld = (await sql.all(`FROM sightings WHERE ${same}`)).length > 0;
    if (!isHeld) await dropEvents(sql, `SELECT ${ts} AS ts, ${key} AS key`);
  }
}

async function hashUpTo(file: OpenFile, { mark, path }: Cursor) {
  if (mark.offset > MOST_REHASHED_BYTES && path === file.path) return undefined;
  const hash = createHash('sha256');
  for await (const block of file.blocks(0, mark.offset)) hash.update(block);
  return hash;
}

/** Stores what a file has past its cursor. Says whether nothing is left to read. */
export async function readOn(file: OpenFile, followed: Followed, terms: Terms) {
  const { feed, timezone, unripe, isAtRest, deliver } = terms;
  const { path, stats } = file;
  const { mark: from, source } = followed.cursor;
  const head = await file.read(0, PRINT_BYTES);
  let tail = await bytesBefore(file, from);
  followed.hash ??= await hashUpTo(file, followed.cursor);

  /** `rest` is given at the file's end: what follows the whole records. */
  async function store(pieces: Piece[], rest?: Piece, unended?: 'store' | 'stored') {
    if (!head.equals(await file.read(0, PRINT_BYTES))) throw new Truncated();
    const earlier = followed.cursor;
    const hash = followed.hash?.copy();
    for (const { ownBytes } of pieces) {
      hash?.update(ownBytes);
      tail = Buffer.concat([tail, ownBytes.subarray(-PRINT_BYTES)]).subarray(-PRINT_BYTES);
    }
    const mark = pieces.at(-1)?.next ?? earlier.mark;
    const cursor: Cursor = {
      ...earlier,
      ...{ path, inode: stats.ino, mark, savedAt: Date.now() },
      ...{ head: printOf(head.subarray(0, mark.offset)), tail: printOf(tail) },
      finished: unended || rest?.ownBytes.length === 0 ? stampOf(stats) : undefined,
      unended: unended === 'stored' ? earlier.unended : undefined,
    };
    const sha256 = rest && hash?.copy().update(rest.ownBytes).digest('hex');
    const stored = rest && unended === 'store' ? [rest] : pieces;
    const delivery: Delivery = {
      source: { id: source, path, sha256 },
      batches: stored.map(({ batch }) => batch),
      timezone,
      feed,
      problem:
        rest?.failure && `Nothing after line ${mark.position.line} was read: ${rest.failure}.`,
      async before(sql, row) {
        // Such a row says only that the file was no log yet.
        if (earlier.savedAt === 0) return undefined;
        if (!earlier.unended || unended === 'stored') return row;
        await takeBack(sql, source, earlier.unended.events);
        return row && earlier.unended.rowBefore;
      },
      async after(sql, rowBefore, hadRecords) {
        if (rest && unended === 'store') {
          const staged = `SELECT ts, key FROM staged WHERE source = ${source}`;
          const events = hadRecords ? await sql.all<EventKey>(staged) : [];
          cursor.unended = { bytes: rest.ownBytes.length, events, rowBefore };
        }
        await saveCursor(sql, cursor);
      },
    };
    await deliver(delivery, mark.offset - earlier.mark.offset);
    Object.assign(followed, { cursor, hash });
  }

  // Syslog takes its year from the time of writing, which moves on.
  const format =
    from.format.format === 'syslog' ? { ...from.format, writtenAt: stats.mtimeMs } : from.format;
  let lot: Piece[] = [];
  for await (const piece of cutOn(
    file.blocks(from.offset),
    { ...from, format },
    { timezone, unripe },
  )) {
    if (piece.next) {
      lot.push(piece);
      if (piece.next.offset - followed.cursor.mark.offset < LOT_BYTES) continue;
      await store(lot);
      lot = [];
      continue;
    }
    // A packed file that ends early is damaged, but a disk may answer next time.
    if (piece.failure && !file.isPacked) throw new Error(`It cannot be read: ${piece.failure}.`);
    const left = piece.ownBytes.length;
    if (lot.length > 0 || left === 0) await store(lot, piece);
    if (left > 0 && left === followed.cursor.unended?.bytes) await store([], piece, 'stored');
    else if (left > 0 && isAtRest) await store([], piece, 'store');
  }
  return followed.cursor.finished === stampOf(stats);
}

/** The file was emptied while it was being read. */
export class Truncated extends Error {}
