import { BATCH_BYTES, type Position, type TextBatch, type TextFormat } from '../batch';
import { lastJsonRecord, nextJsonRecord } from '../json/boundaries';
import { LIMITS, megabytes } from '../limits';
import { Pending } from '../sources/pending';
import { lastXmlRecord, nextXmlRecord } from '../xml/boundaries';
import { advance, placeOf } from './position';
import { lostRecord, TOO_LARGE } from './records';

/** Enough of a dropped record's end to hold the start of the next. */
const OVERLAP = 1024;

/** Cuts UTF-8 text just before a record starts, without parsing any. */
export async function* cutText(
  blocks: AsyncIterable<Buffer>,
  format: TextFormat,
  timezone: string | undefined,
): AsyncGenerator<TextBatch> {
  const pending = new Pending(blocks);
  const json = format.format === 'json' ? format.layout : undefined;
  let start: Position = { line: 1, column: 1 };

  const take = (length: number) => {
    const bytes = pending.take(length);
    const batch = { ...format, bytes, start, timezone };
    start = advance(start, Buffer.from(bytes.buffer, 0, length));
    return batch;
  };

  /** False if no record follows within the limit. */
  async function dropRecord(): Promise<boolean> {
    for (let dropped = 0; dropped < LIMITS.bytesWithoutRecord;) {
      dropped += take(Math.max(0, pending.bytes.length - OVERLAP)).bytes.length;
      const more = await pending.fill(BATCH_BYTES);
      const next = json ? nextJsonRecord(pending.bytes, json) : nextXmlRecord(pending.bytes, 0);
      if (next < 0 && more) continue;
      take(next < 0 ? pending.bytes.length : next);
      return true;
    }
    return false;
  }

  try {
    let wanted = BATCH_BYTES;
    while (await pending.fill(wanted)) {
      const cut = json ? lastJsonRecord(pending.bytes, json) : lastXmlRecord(pending.bytes);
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
