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

/** A log that was not closed cleanly has more. Zero if the header is damaged. */
export function chunksInUse(header: Buffer): number {
  if (header.length < 128) return 0;
  const checksum = header.readUInt32LE(124);
  const sound = checksum === 0 || checksum === crc32(header.subarray(0, 120));
  return sound && hasSignature(header, FILE_SIGNATURE) ? header.readUInt16LE(42) : 0;
}
