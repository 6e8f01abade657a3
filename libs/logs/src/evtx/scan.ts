import type { ChunkHeader } from './chunk-header';
import type { Chunk } from './cursor';
import { CHUNK_HEADER_BYTES } from './layout';
import { nextRecord, recordNumber, recordSize, statedSize } from './record';

export interface Scan {
  /** The offset of each whole record. */
  records: number[];
  /** Something other than a record stands among them. */
  broken: boolean;
  /** The offset of a record that comes next in number but has no end, with none after it. */
  unfinished?: number;
}

/** With no header to vouch for them, records count while their numbers rise. */
function scanBlind(chunk: Chunk): Scan {
  const records = [];
  let previous = -1;
  for (let at = nextRecord(chunk, 0); at >= 0; at = nextRecord(chunk, at + recordSize(chunk, at))) {
    if (recordNumber(chunk, at) <= previous) break;
    previous = recordNumber(chunk, at);
    records.push(at);
  }
  return { records, broken: false };
}

/**
 * Finds a chunk's records. A chunk is reused without being wiped, so it may also hold stale ones,
 * whose templates are gone: those have numbers that neither the header names nor carry on from it.
 */
export function scanChunk(chunk: Chunk, header: ChunkHeader | undefined): Scan {
  if (!header) return scanBlind(chunk);
  const scan: Scan = { records: [], broken: false };
  let expected = header.first;

  for (let at = CHUNK_HEADER_BYTES; at >= 0;) {
    const size = recordSize(chunk, at);
    const number = statedSize(chunk, at) ? recordNumber(chunk, at) : NaN;
    const counted = at < header.freeSpace;
    const named = number >= header.first && number <= header.last;
    if (size && (number === expected || (counted && (named || !(header.altered || scan.broken))))) {
      scan.records.push(at);
      scan.unfinished = undefined;
      expected = number + 1;
      at += size;
    } else if (!counted) break;
    else {
      if (number === expected) scan.unfinished = at;
      // The header of an archived log may count its padding as records.
      scan.broken ||= chunk.bytes.subarray(at, header.freeSpace).some(Boolean);
      at = nextRecord(chunk, at + 1);
    }
  }
  return scan;
}
