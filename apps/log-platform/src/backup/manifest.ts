import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const MANIFEST = 'parapet-backup.json';
export const FORMAT = 1;
export const DATABASES = ['logs', 'work'] as const;

export const fileOf = (database: string) => `${database}.duckdb`;

export interface Manifest {
  format: number;
  /** The release that made it. */
  parapet: string;
  /** The moment that it shows, in ISO 8601. */
  takenAt: string;
  workspace: string;
  holds: Record<'events' | 'sources' | 'alerts' | 'cases' | 'auditEntries', number>;
  /** Sentences, for whoever must rely on it. */
  doesNotHold: string[];
  files: Record<string, { bytes: number; sha256: string }>;
}

export async function describeFile(path: string) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return { bytes: statSync(path).size, sha256: hash.digest('hex') };
}

export async function flush(path: string) {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Whether making a folder here would overwrite something. */
export const isTaken = (path: string) =>
  existsSync(path) && !(statSync(path).isDirectory() && readdirSync(path).length === 0);

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) {
    throw new Error(`${folder} is not a backup, or an unfinished one: it has no ${MANIFEST}.`);
  }
  let manifest: Partial<Manifest> | null;
  try {
    manifest = JSON.parse(await readFile(path, 'utf8')) as typeof manifest;
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${(cause as Error).message}`, { cause });
  }
  if ((manifest?.format ?? 0) > FORMAT) {
    throw new Error(`Parapet ${manifest?.parapet} made this backup. Upgrade to restore it.`);
  }
  const namesAll = DATABASES.every((name) => manifest?.files?.[fileOf(name)]);
  if (namesAll && manifest?.holds && manifest.doesNotHold) return manifest as Manifest;
  throw new Error(`${path} is damaged: it does not describe a backup.`);
}
