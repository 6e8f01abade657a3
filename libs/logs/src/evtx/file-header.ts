import { crc32 } from 'node:zlib';
import { CHUNK_BYTES, CHUNK_SIGNATURE, FILE_HEADER_BYTES, FILE_SIGNATURE } from './layout';

export const hasSignature = (bytes: Buffer, signature: string, at = 0) =>
  bytes.toString('latin1', at, at + signature.length) === signature;

/** The chunks stand alone, so a file whose start was overwritten is still a log. */
export const isEvtx = (head: Buffer) =>
  hasSignature(head, FILE_SIGNATURE) ||
  [0, FILE_HEADER_BYTES, FILE_HEADER_BYTES + CHUNK_BYTES].some((at) =>
    hasSignature(head, CHUNK_SIGNATURE, at),
  );

const DIRTY = 1;

/** A dirty log, one that was not closed cleanly, has more chunks than its header counts. */
export function readFileHeader(header: Buffer): { chunks: number; dirty: boolean } {
  const sound =
    header.length >= 128 &&
    hasSignature(header, FILE_SIGNATURE) &&
    [0, crc32(header.subarray(0, 120))].includes(header.readUInt32LE(124));
  if (!sound) return { chunks: 0, dirty: false };
  // A log that never had a record counts one chunk, which may be blank.
  const isNew = header.readBigUInt64LE(24) <= 1n;
  return {
    chunks: isNew ? 0 : header.readUInt16LE(42),
    dirty: !!(header.readUInt32LE(120) & DIRTY),
  };
}
