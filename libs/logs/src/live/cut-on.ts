import { BATCH_BYTES, type Position, type TextBatch, type TextFormat } from '../batch';
import { LIMITS } from '../limits';
import { Pending } from '../sources/pending';
import { formatAfter, lastRecord } from '../text/boundaries';
import { advance } from '../text/position';
import { wholeRecords } from './whole-records';

/** All that it takes to read on from the middle of a text file. Plain data. */
export interface Bookmark {
  /** In the file's own bytes. */
  offset: number;
  position: Position;
  format: TextFormat;
  encoding: string;
}

export interface Piece {
  batch: TextBatch;
  /** As the file has them. */
  ownBytes: Buffer;
  /** Undefined for the last piece, which holds whatever is not a whole record yet. */
  next?: Bookmark;
  /** Why the bytes ended early. */
  failure?: string;
}

interface Options {
  timezone?: string;
  /** How many of the last bytes were written just now. */
  unripe: number;
}

/** Cuts what follows a bookmark as `cutText` would, but sets a half-written record apart. */
export async function* cutOn(
  blocks: AsyncIterable<Buffer>,
  from: Bookmark,
  { timezone, unripe }: Options,
): AsyncGenerator<Piece> {
  const pending = new Pending(blocks);
  const isUtf8 = from.encoding === 'utf-8';
  let mark = from;

  function pendingText() {
    if (isUtf8) return pending.bytes;
    const decoder = new TextDecoder(from.encoding, { ignoreBOM: true });
    return Buffer.from(decoder.decode(pending.bytes, { stream: true }));
  }

  function take(text: Buffer): Piece {
    const { offset, position, format } = mark;
    const [after, nextFormat] = [advance(position, text), formatAfter(text, format)];
    const bytes = new Uint8Array(text);
    const ownBytes = Buffer.from(
      pending.take(isUtf8 ? text.length : 2 * text.toString().length).buffer,
    );
    mark = { ...mark, offset: offset + ownBytes.length, position: after, format: nextFormat };
    return { batch: { ...format, bytes, start: position, timezone }, ownBytes, next: mark };
  }

  try {
    let wanted = BATCH_BYTES;
    while (await pending.fill(wanted)) {
      const text = pendingText();
      // The reader names a record that is past the limit, and leaves it out.
      const cut =
        Math.max(0, lastRecord(text, mark.format)) ||
        (text.length > LIMITS.recordBytes ? text.length : 0);
      wanted = cut > 0 ? BATCH_BYTES : pending.bytes.length + BATCH_BYTES;
      if (cut > 0) yield take(text.subarray(0, cut));
    }
    const text = pendingText();
    const whole = wholeRecords(text, mark.format, unripe);
    if (whole > 0) yield take(text.subarray(0, whole));
    yield { ...take(pendingText()), next: undefined, failure: pending.failure };
  } finally {
    await pending.close();
  }
}
