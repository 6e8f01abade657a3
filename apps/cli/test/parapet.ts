import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { spawnServer } from './server-process';

const COMMAND = resolve('dist/cli.js');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command to its end. */
export const parapetWith = (options, ...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });

export const parapet = (...args) => parapetWith({}, ...args);

/** Starts a server process, waits for the address that it prints, and ends it with the test. */
export async function listening(program, args, options = {}) {
  const server = spawnServer(program, args, options);
  onTestFinished(server.stop);
  return { ...server, url: await server.url };
}

/** The least heap that the documented limits hold for. */
export const SMALL_HEAP = '--max-old-space-size=512';

export const startInSmallHeap = (...args) =>
  listening(process.execPath, [SMALL_HEAP, COMMAND, ...args, '--port', '0']);

export const startParapet = (...args) =>
  listening(process.execPath, [COMMAND, ...args, '--port', '0']);
