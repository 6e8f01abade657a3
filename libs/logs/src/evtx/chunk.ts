import type { EvtxBatch } from '../batch';
import { counted, messageOf, type Tally } from '../tally';
import { readChunkHeader } from './chunk-header';
import { Chunk } from './cursor';
import { hasSignature } from './file-header';
import { CHUNK_BYTES, CHUNK_SIGNATURE } from './layout';
import { readRecord, readUnfinished, recordNumber } from './record';
import { scanChunk } from './scan';

function readRecords(chunk: Chunk, offsets: number[], tally: Tally) {
  let failed = 0;
  let cause = '';
  for (const at of offsets) {
    try {
      readRecord(chunk, at, tally);
    } catch (error) {
      failed++;
      const reason = error instanceof RangeError ? 'it points outside its chunk' : messageOf(error);
      cause ||= ` (record ${recordNumber(chunk, at)}: ${reason})`;
    }
  }
  return { read: offsets.length - failed, failed, cause };
}

function readChunk(bytes: Buffer, number: number, batch: EvtxBatch, tally: Tally) {
  const chunk = new Chunk(bytes);
  const header = readChunkHeader(bytes);
  const { records, broken, unfinished } = scanChunk(chunk, header);
  // Room that Windows has set aside holds zeros, or whatever was on the disk.
  if (number > batch.chunksInUse && !hasSignature(bytes, CHUNK_SIGNATURE) && !records.length)
    return;

  const { read, failed, cause } = readRecords(chunk, records, tally);
  const cut = bytes.length < CHUNK_BYTES;
  const state = cut ? `The file is cut short in chunk ${number}` : `Chunk ${number} is damaged`;
  const lost = Math.max(failed + Number(broken), (header?.records ?? 0) - read);
  const report = (rejected: number, sentence: string) => tally.problem(rejected, () => sentence);

  if (!header) {
    if (read) report(lost, `${state}: ${counted(read, 'record')} recovered; any others are lost.`);
    else report(Math.max(lost, 1), `${state}: its records are lost.`);
  } else if (
    batch.dirty &&
    !cut &&
    !failed &&
    unfinished &&
    readUnfinished(chunk, unfinished, tally)
  ) {
    tally.notes.push(
      `Chunk ${number} was only partly written when the log was copied: record ` +
        `${recordNumber(chunk, unfinished)} has just its number and time` +
        (lost > 1 ? `, and the file lacks the ${counted(lost - 1, 'record')} after it.` : '.'),
    );
  } else if (lost) report(lost, `${state}: ${counted(lost, 'record')} lost, ${read} read${cause}.`);
  else if (cut) report(0, `${state}, after its last record.`);
  else if (header.altered) {
    const warning = `${counted(read, 'record')} read, but some values may have been changed`;
    report(0, `Chunk ${number} fails its checksum: ${warning}.`);
  }
}

export function readChunks(bytes: Buffer, batch: EvtxBatch, tally: Tally) {
  for (let at = 0, number = batch.firstChunk + 1; at < bytes.length; at += CHUNK_BYTES, number++) {
    readChunk(bytes.subarray(at, at + CHUNK_BYTES), number, batch, tally);
  }
}
