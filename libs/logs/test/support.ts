import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { onTestFinished } from 'vitest';
import type { LogEvent } from '../src/event';
import { findFiles, type FindOptions } from '../src/files';
import { readBatch } from '../src/read-batch';
import type { WindowsRecord } from '../src/write/record';

type Files = Record<string, string | Uint8Array>;

export const SYSMON = {
  provider: 'Microsoft-Windows-Sysmon',
  channel: 'Microsoft-Windows-Sysmon/Operational',
};

export const record = (changes: Partial<WindowsRecord> = {}): WindowsRecord => ({
  time: '2024-03-05T10:20:30.1234567Z',
  recordId: 7,
  eventId: 1,
  ...SYSMON,
  computer: 'PC7.corp.example',
  data: { Image: 'C:\\Windows\\System32\\cmd.exe' },
  ...changes,
});

export const records = (count: number, padding = 200) =>
  Array.from({ length: count }, (_, index) =>
    record({
      recordId: index + 1,
      data: { ProcessId: `${index}`, CommandLine: `job "ü" {${index}} ${'x'.repeat(padding)}` },
    }),
  );

export function folderOf(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-logs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function zipOf(files: Files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files)) {
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return zip.close();
}

/** Reads as the pipeline does, each batch passing through a transfer. */
export async function readPaths(paths: string[], options?: FindOptions) {
  const results = [];
  for await (const file of findFiles(paths, options)) {
    const sum = {
      events: [] as LogEvent[],
      problems: [] as string[],
      notes: [] as string[],
      rejected: 0,
      zoneless: 0,
      batches: 0,
    };
    for await (const batch of file.batches()) {
      const result = readBatch(structuredClone(batch, { transfer: [batch.bytes.buffer] }));
      sum.events = sum.events.concat(result.events);
      sum.problems.push(...result.problems);
      sum.notes.push(...result.notes);
      sum.rejected += result.rejected;
      sum.zoneless += result.zoneless;
      sum.batches++;
    }
    results.push({ ...file, ...sum, ids: sum.events.map((event) => Number(event.record)) });
  }
  return results;
}

export const read = async (content: string | Uint8Array, options?: FindOptions) =>
  (await readPaths([folderOf({ log: content })], options))[0]!;

export const fieldsOf = async (json: object) =>
  (await read(JSON.stringify(json))).events[0]!.fields;

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
