import { crc32 } from 'node:zlib';
import { headerChecksum } from '../evtx/chunk-header';
import * as layout from '../evtx/layout';
import { BinXmlWriter, type Instance } from './bin-xml';
import { eventInstance, fileTimeOf } from './event-instance';
import type { WindowsRecord } from './record';

class ChunkWriter {
  readonly #xml = new BinXmlWriter();
  readonly #first: number;
  #count = 0;
  #lastRecord = 0;
  #end = layout.CHUNK_HEADER_BYTES;

  constructor(firstNumber: number) {
    this.#first = firstNumber;
  }

  /** False if the record does not fit, after which the chunk can only be finished. */
  add(record: WindowsRecord, instance: Instance): boolean {
    const xml = this.#xml;
    const start = xml.at;
    xml.uint(layout.RECORD_SIGNATURE, 4);
    xml.at += 4;
    xml.uint(this.#first + this.#count, 4);
    xml.at += 4;
    xml.append(fileTimeOf(record.time).bytes);
    xml.instance(instance);
    const size = Math.ceil((xml.at + 4 - start) / 8) * 8;
    // libevtx passes over a record that ends on the chunk's last byte.
    if (start + size >= layout.CHUNK_BYTES) return false;

    xml.bytes.writeUInt32LE(size, start + 4);
    this.#end = xml.at = xml.bytes.writeUInt32LE(size, start + size - 4);
    this.#lastRecord = start;
    this.#count++;
    return true;
  }

  finish(): Buffer {
    const chunk = Buffer.alloc(layout.CHUNK_BYTES);
    this.#xml.bytes.copy(chunk, 0, 0, this.#end);
    chunk.write(layout.CHUNK_SIGNATURE, 'latin1');
    for (const at of [8, 24]) {
      chunk.writeBigInt64LE(BigInt(this.#first), at);
      chunk.writeBigInt64LE(BigInt(this.#first + this.#count - 1), at + 8);
    }
    chunk.writeUInt32LE(128, 40);
    chunk.writeUInt32LE(this.#lastRecord, 44);
    chunk.writeUInt32LE(this.#end, 48);
    chunk.writeUInt32LE(crc32(chunk.subarray(layout.CHUNK_HEADER_BYTES, this.#end)), 52);
    chunk.writeUInt32LE(1, 120);
    chunk.writeUInt32LE(headerChecksum(chunk), 124);
    return chunk;
  }
}

function fileHeader(chunks: number, records: number): Buffer {
  const header = Buffer.alloc(layout.FILE_HEADER_BYTES);
  header.write(layout.FILE_SIGNATURE, 'latin1');
  header.writeBigUInt64LE(BigInt(chunks - 1), 16);
  header.writeBigUInt64LE(BigInt(records + 1), 24);
  header.writeUInt32LE(128, 32);
  header.writeUInt16LE(1, 36);
  header.writeUInt16LE(3, 38);
  header.writeUInt16LE(layout.FILE_HEADER_BYTES, 40);
  header.writeUInt16LE(chunks, 42);
  header.writeUInt32LE(crc32(header.subarray(0, 120)), 124);
  return header;
}

/** A cleanly closed log. `instanceOf` gives a record's binary XML, for types that text cannot name. */
export function writeEvtx(
  records: WindowsRecord[],
  instanceOf: (record: WindowsRecord) => Instance = eventInstance,
): Uint8Array {
  const chunks: Buffer[] = [];
  let chunk = new ChunkWriter(1);
  records.forEach((record, index) => {
    const instance = instanceOf(record);
    if (chunk.add(record, instance)) return;
    chunks.push(chunk.finish());
    chunk = new ChunkWriter(index + 1);
    if (!chunk.add(record, instance)) throw new Error(`Record ${record.recordId} is over 64 kB.`);
  });
  chunks.push(chunk.finish());
  return Buffer.concat([fileHeader(chunks.length, records.length), ...chunks]);
}
