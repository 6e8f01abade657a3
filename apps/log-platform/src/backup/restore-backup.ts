import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { commandLineActor } from '../identity/user';
import { audit } from '../workspace/audit';
import { explainStorageError, WorkspaceInUse } from '../workspace/errors';
import { isWorkspace, prepareFolder } from '../workspace/folder';
import { openWorkspace } from '../workspace/workspace';
import { DATABASES, describeFile, fileOf, flush, isTaken, readManifest } from './manifest';
import type { Manifest } from './manifest';

async function refuseIfOpen(folder: string) {
  try {
    await (await openWorkspace(folder)).db.close();
  } catch (cause) {
    // One that is too damaged to open is what a backup is for.
    if (!(cause instanceof WorkspaceInUse)) return;
    throw new Error(`${folder} is open. Stop Parapet, and run this again.`, { cause });
  }
}

async function checkPlace(folder: string, backup: string, replace: boolean) {
  if (!isTaken(folder)) return;
  if (!isWorkspace(folder)) {
    throw new Error(`${folder} holds other files. Give --workspace a new or empty folder.`);
  }
  if (!replace) {
    throw new Error(
      `${folder} is a workspace already. Name another with --workspace, or give --replace to set this one aside.`,
    );
  }
  if (backup.startsWith(folder + sep)) throw new Error(`Move the backup out of ${folder} first.`);
  await refuseIfOpen(folder);
}

async function fill(draft: string, backup: string, { files, takenAt }: Manifest) {
  prepareFolder(draft);
  for (const name of DATABASES.map(fileOf)) {
    const [from, to] = [join(backup, name), join(draft, name)];
    if (!existsSync(from)) throw new Error(`The backup is damaged: ${from} is missing.`);
    await copyFile(from, to);
    // A backup may have been made read-only, which a copy inherits.
    await chmod(to, 0o600);
    await flush(to);
    if ((await describeFile(to)).sha256 !== files[name]?.sha256) {
      throw new Error(`The backup is damaged: ${from} has changed since it was written.`);
    }
  }
  // This also migrates an earlier release's files, and refuses a later one's.
  const { db } = await openWorkspace(draft);
  const entry = { action: 'Restored a backup', target: backup, detail: `Taken at ${takenAt}` };
  await audit(db, { actor: commandLineActor(), ...entry }).finally(() => db.close());
}

/** Deletes nothing: a workspace that it replaces is renamed, once the new one has been checked. */
export async function restoreBackup(from: string, to: string, { replace = false } = {}) {
  const [backup, folder] = [resolve(from), resolve(to)];
  const manifest = await readManifest(backup);
  await checkPlace(folder, backup, replace);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.unfinished-`);
  try {
    await fill(draft, backup, manifest);
    // Copying takes a while, in which a service may have been started again.
    await checkPlace(folder, backup, replace);
    const stamp = new Date().toISOString().replace(/[-:.]/g, '');
    const setAside = isTaken(folder) ? `${folder}.before-restore-${stamp}` : undefined;
    if (setAside) renameSync(folder, setAside);
    else if (existsSync(folder)) rmdirSync(folder);
    renameSync(draft, folder);
    return { manifest, setAside };
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw explainStorageError(error);
  }
}
