import { BATCH_BYTES, type Position, type TextBatch, type TextFormat } from '../batch';
import { LIMITS, megabytes } from '../limits';
import { Pending } from '../sources/pending';
import { formatAfter, lastRecord, nextRecord } from './boundaries';
import { advance, placeOf } from './position';
import { lostRecord, TOO_LARGE } from './records';

/** Enough of a dropped record's end to hold the start of the next. */
const OVERLAP = 1024;

/** Cuts UTF-8 text just before a record starts, without parsing any. */
export async function* cutText(
  blocks: AsyncIterable<Buffer>,
  firstFormat: TextFormat,
  timezone: string | undefined,
): AsyncGenerator<TextBatch> {
  const pending = new Pending(blocks);
  let format = firstFormat;
  let start: Position = { line: 1, column: 1 };

  const take = (length: number) => {
    const bytes = pending.take(length);
    const batch = { ...format, bytes, start, timezone };
    const taken = Buffer.from(bytes.buffer, 0, length);
    [start, format] = [advance(start, taken), formatAfter(taken, format)];
    return batch;
  };

  /** False if no record follows within the limit. */
  async function dropRecord(): Promise<boolean> {
    for (let dropped = 0; dropped < LIMITS.bytesWithoutRecord;) {
      dropped += take(Math.max(0, pending.bytes.length - OVERLAP)).bytes.length;
      const more = await pending.fill(BATCH_BYTES);
      const next = nextRecord(pending.bytes, format);
      if (next < 0 && more) continue;
      take(next < 0 ? pending.bytes.length : next);
      return true;
    }
    return false;
  }

  try {
    let wanted = BATCH_BYTES;
    while (await pending.fill(wanted)) {
      const cut = lastRecord(pending.bytes, format);
      wanted = cut > 0 ? BATCH_BYTES : pending.bytes.length + BATCH_BYTES;
      if (cut > 0) yield take(cut);
      else if (pending.bytes.length > LIMITS.recordBytes + OVERLAP) {
        const problems = [lostRecord(placeOf(start), TOO_LARGE)];
        const goesOn = await dropRecord();
        const limit = megabytes(LIMITS.bytesWithoutRecord);
        if (!goesOn)
          problems.push(`No record starts in the next ${limit}, so the rest was not read.`);
        yield { ...take(0), problems, rejected: 1 };
        if (!goesOn) return;
        wanted = BATCH_BYTES;
      }
    }
    const last = take(pending.bytes.length);
    const { failure } = pending;
    yield failure
      ? { ...last, problems: [`Nothing after line ${start.line} was read: ${failure}.`] }
      : last;
  } finally {
    await pending.close();
  }
}
