import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { CHUNK_BYTES, CHUNK_SIGNATURE, FILE_HEADER_BYTES } from '@parapet/logs/evtx/layout';

/** Those that evtxexport reads too. */
const LOGS = ['security.evtx', 'sysmon.evtx', 'system.evtx'];

function chunksOf(log: Buffer) {
  const count = Math.floor((log.length - FILE_HEADER_BYTES) / CHUNK_BYTES);
  return Array.from({ length: count }, (_, index) => FILE_HEADER_BYTES + index * CHUNK_BYTES)
    .map((at) => log.subarray(at, at + CHUNK_BYTES))
    .filter((chunk) => chunk.toString('latin1', 0, CHUNK_SIGNATURE.length) === CHUNK_SIGNATURE);
}

/** One large log of real chunks, repeated. A chunk stands alone, so each is decoded anew. */
export function writeEvtxFile(corpus: string, file: string, repeats: number) {
  const logs = LOGS.map((name) => readFileSync(join(corpus, 'evtx', name)));
  const chunks = Array.from({ length: repeats }, () => logs.flatMap(chunksOf)).flat();
  const header = Buffer.from((logs[0] as Buffer).subarray(0, FILE_HEADER_BYTES));
  header.writeBigUInt64LE(0n, 8);
  header.writeBigUInt64LE(BigInt(chunks.length - 1), 16);
  header.writeUInt16LE(chunks.length, 42);
  header.writeUInt32LE(0, 120);
  header.writeUInt32LE(crc32(header.subarray(0, 120)), 124);
  writeFileSync(file, Buffer.concat([header, ...chunks]));
  return file;
}
