import { crc32 } from 'node:zlib';
import { hasSignature } from './file-header';
import { CHUNK_BYTES, CHUNK_HEADER_BYTES, CHUNK_SIGNATURE } from './layout';

export interface ChunkHeader {
  /** The numbers of its first and last record. */
  first: number;
  last: number;
  records: number;
  /** Where the records ended when the header was last written. */
  freeSpace: number;
  /** The records are not the bytes that Windows summed. */
  altered: boolean;
}

export const headerChecksum = (chunk: Buffer) =>
  crc32(chunk.subarray(128, CHUNK_HEADER_BYTES), crc32(chunk.subarray(0, 120)));

/** Undefined if it is damaged. Some logs are written without checksums. */
export function readChunkHeader(chunk: Buffer): ChunkHeader | undefined {
  if (chunk.length < CHUNK_HEADER_BYTES || !hasSignature(chunk, CHUNK_SIGNATURE)) return undefined;
  const checksum = chunk.readUInt32LE(124);
  if (checksum !== 0 && checksum !== headerChecksum(chunk)) return undefined;

  const freeSpace = chunk.readUInt32LE(48);
  if (freeSpace > CHUNK_BYTES) return undefined;
  const number = (at: number) => Number(chunk.readBigUInt64LE(at));
  const span = number(16) - number(8) + 1;
  const holdsRecords = freeSpace > CHUNK_HEADER_BYTES && span > 0 && span < freeSpace;
  const sum = chunk.readUInt32LE(52);
  return {
    first: number(24),
    last: number(32),
    records: holdsRecords ? span : 0,
    freeSpace,
    altered: sum !== 0 && sum !== crc32(chunk.subarray(CHUNK_HEADER_BYTES, freeSpace)),
  };
}
