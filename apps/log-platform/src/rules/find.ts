import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@parapet/logs/tally';
import { readFolder, readFromDisk } from './folder';
import { type RuleFile } from './rule-file';

/** Reads a file, a folder, a SigmaHQ checkout or a zip of one. Throws if there are no rule files. */
export async function findRuleFiles(path: string): Promise<RuleFile[]> {
  const files = await read(path).catch((error: unknown) => {
    const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    const cause = isMissing ? 'there is no such file or folder' : messageOf(error);
    throw new Error(`Cannot read rules from ${path}: ${cause}.`, { cause: error });
  });
  if (files.length === 0) throw new Error(`There are no rule files (.yml or .yaml) in ${path}.`);
  return files;
}

async function read(path: string): Promise<RuleFile[]> {
  const stats = await stat(path);
  if (stats.isDirectory()) return readFolder(path, (relative) => join(path, relative));
  if (!stats.isFile()) throw new Error('it is neither a file nor a folder');
  if (!(await isZip(path))) return [await readFromDisk(path, path)];
  const { readArchive } = await import('./archive');
  return readArchive(path);
}

async function isZip(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
    return ['504b0304', '504b0506'].includes(buffer.toString('hex'));
  } finally {
    await file.close();
  }
}
