import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FileEntry } from '@zip.js/zip.js';
import { LIMITS } from '../limits';
import { messageOf } from '../tally';
import type { Source } from './source';

type ReadAt = (position: number, length: number) => Promise<Uint8Array>;

async function readAt(file: FileHandle, position: number, length: number) {
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function listEntries(size: number, read: ReadAt, source: Source): Promise<FileEntry[]> {
  // Loaded only when a zip turns up.
  const { Reader, ZipReader } = await import('@zip.js/zip.js');
  class RangeReader extends Reader<undefined> {
    override size = size;
    override readUint8Array = (at: number, length: number) =>
      read(Math.max(0, at), Math.max(0, Math.min(length, size - at)));
  }
  // Nothing is written under an entry's name, so none is unsafe.
  const options = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;
  const zip = new ZipReader(new RangeReader(undefined), options);
  const entries: FileEntry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (--source.allowance.entries < 0) break;
      if (!entry.directory) entries.push(entry);
    }
  } catch (error) {
    throw new Error(`the zip is damaged or cut short (${messageOf(error)})`, { cause: error });
  }
  if (source.allowance.entries < 0) {
    throw new Error(`it holds more than ${LIMITS.archiveEntries.toLocaleString('en')} entries`);
  }
  return entries;
}

async function* unpack(entry: FileEntry, onProgress?: (fraction: number) => void) {
  if (entry.encrypted) throw new Error('it needs a password, so unpack the zip first');
  let fail: (error: unknown) => void = () => {};
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  const done = entry.getData(writable, { checkSignature: true }).catch(fail);
  let read = 0;
  try {
    for await (const block of readable) {
      onProgress?.((read += block.length) / entry.uncompressedSize);
      yield Buffer.from(block.buffer, block.byteOffset, block.length);
    }
  } catch (error) {
    const cause = messageOf(error) || 'its data is damaged';
    throw new Error(`the zip entry cannot be unpacked (${cause})`, { cause: error });
  } finally {
    await done;
  }
}

function* entrySources(zip: Source, entries: FileEntry[]): Generator<Source> {
  const total = entries.reduce((sum, entry) => sum + entry.compressedSize + 1, 0);
  let passed = 0;
  const share = () => Math.round(zip.weight * (passed / total));
  for (const entry of entries) {
    const before = share();
    passed += entry.compressedSize + 1;
    yield {
      path: `${zip.path}/${entry.filename.replaceAll('\\', '/')}`,
      weight: share() - before,
      depth: zip.depth + 1,
      allowance: zip.allowance,
      writtenAt: entry.lastModDate.getTime() || zip.writtenAt,
      open: zip.allowance.meter((onProgress) => unpack(entry, onProgress)),
    };
  }
}

/** A zip is read from its end, so one inside another archive is first copied to a nameless file. */
async function* innerEntries(zip: Source) {
  const path = join(tmpdir(), `parapet-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await rm(path);
    for await (const block of zip.open()) await file.appendFile(block);
    const { size } = await file.stat();
    const read: ReadAt = (position, length) => readAt(file, position, length);
    yield* entrySources(zip, await listEntries(size, read, zip));
  } finally {
    await file.close();
  }
}

export async function* zipEntries(zip: Source): AsyncGenerator<Source> {
  if (zip.depth > 0) return yield* innerEntries(zip);
  const read: ReadAt = async (position, length) => {
    const file = await open(zip.path);
    return readAt(file, position, length).finally(() => file.close());
  };
  yield* entrySources(zip, await listEntries(zip.weight, read, zip));
}
