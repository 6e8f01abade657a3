import type { EvtxBatch } from '../batch';
import { counted, messageOf, type Tally } from '../tally';
import { readChunkHeader } from './chunk-header';
import { Chunk } from './cursor';
import { CHUNK_BYTES, CHUNK_HEADER_BYTES } from './layout';
import { nextRecord, readRecord, recordNumber, recordSize } from './record';

const EMPTY = Buffer.alloc(CHUNK_BYTES);
const isEmpty = (bytes: Buffer) => bytes.equals(EMPTY.subarray(0, bytes.length));

/**
 * Past `freeSpace` lie records written after the header, and stale ones from the chunk's last
 * use. Only the first kind carry the numbering on. Without a header, numbers must at least rise.
 */
function readRecords(bytes: Buffer, freeSpace: number | undefined, tally: Tally) {
  const chunk = new Chunk(bytes);
  const found = { read: 0, failed: 0, gaps: 0, cause: '' };
  let previous = -1;
  for (let at = CHUNK_HEADER_BYTES; at >= 0 && at < bytes.length;) {
    const size = recordSize(chunk, at);
    const vouchedFor = freeSpace !== undefined && at < freeSpace;
    if (!size) {
      if (!vouchedFor && freeSpace !== undefined) break;
      if (vouchedFor && !isEmpty(bytes.subarray(at, freeSpace))) found.gaps++;
      at = nextRecord(chunk, at + 1);
      continue;
    }
    const number = recordNumber(chunk, at);
    if (!vouchedFor && (freeSpace === undefined ? number <= previous : number !== previous + 1))
      break;
    previous = number;
    try {
      readRecord(chunk, at, size, tally);
      found.read++;
    } catch (error) {
      found.failed++;
      const reason = error instanceof RangeError ? 'it points outside its chunk' : messageOf(error);
      found.cause ||= ` (record ${number}: ${reason})`;
    }
    at += size;
  }
  return found;
}

function readChunk(bytes: Buffer, name: string, inUse: boolean, tally: Tally) {
  const cut = bytes.length < CHUNK_BYTES;
  const header = readChunkHeader(bytes);
  if (!header && isEmpty(bytes)) {
    if (inUse) tally.problem(1, () => `${name} holds only zeros: its records are lost.`);
    return;
  }
  const { read, failed, gaps, cause } = readRecords(bytes, header?.freeSpace, tally);
  const state = cut ? `The file is cut short in ${name.toLowerCase()}` : `${name} is damaged`;
  const kept = `${read.toLocaleString('en')} read`;
  const lost = Math.max(failed + gaps, (header?.records ?? 0) - read);

  if (!header) {
    const outcome = read
      ? `${counted(read, 'record')} recovered, and any others lost`
      : 'its records are lost';
    tally.problem(read ? lost : Math.max(lost, 1), () => `${state}: ${outcome}.`);
  } else if (lost) {
    tally.problem(lost, () => `${state}: ${counted(lost, 'record')} lost, ${kept}${cause}.`);
  } else if (cut) tally.problem(0, () => `${state}, after its last record.`);
  else if (header.altered) {
    const warning = `${counted(read, 'record')} read, but some values may have been changed`;
    tally.problem(0, () => `${name} fails its checksum: ${warning}.`);
  }
}

export function readChunks(bytes: Buffer, batch: EvtxBatch, tally: Tally) {
  for (let at = 0, number = batch.firstChunk + 1; at < bytes.length; at += CHUNK_BYTES, number++) {
    const inUse = number <= batch.chunksInUse && batch.chunksInUse > 1;
    readChunk(bytes.subarray(at, at + CHUNK_BYTES), `Chunk ${number}`, inUse, tally);
  }
}
