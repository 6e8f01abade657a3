import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { spawnServer } from './server-process';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command to its end. */
export const parapet = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

/** Starts a server process, waits for the address that it prints, and ends it with the test. */
export async function listening(program, args, options = {}) {
  const server = spawnServer(program, args, options);
  onTestFinished(server.stop);
  return { ...server, url: await server.url };
}

export const startParapet = (...args) =>
  listening(process.execPath, ['dist/cli.js', ...args, '--port', '0']);
