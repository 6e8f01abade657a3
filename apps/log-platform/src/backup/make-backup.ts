import { mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { version } from '../../../../package.json';
import type { Platform } from '../platform';
import { audit } from '../workspace/audit';
import { DiskFull } from '../workspace/errors';
import { needSpace } from '../workspace/folder';
import { leftOut } from './left-out';
import { DATABASES, describeFile, fileOf, flush, FORMAT, isTaken, MANIFEST } from './manifest';
import type { Manifest } from './manifest';
import { copyDatabases } from './snapshot';

function checkPlace(workspace: string, target: string) {
  const fromWorkspace = relative(workspace, target);
  if (fromWorkspace.split(sep)[0] !== '..' && !isAbsolute(fromWorkspace)) {
    throw new Error(`${target} is inside the workspace, and would be lost with it.`);
  }
  if (target.includes('?')) {
    throw new Error(`DuckDB cannot keep files under ${target}: choose a path without a "?".`);
  }
  if (isTaken(target)) throw new Error(`${target} exists. Name a new or empty folder.`);
}

async function fill(platform: Platform, draft: string): Promise<Manifest> {
  const { folder, db } = platform.workspace;
  const sizes = DATABASES.map((name) => statSync(join(folder, fileOf(name))).size);
  needSpace(
    draft,
    sizes.reduce((sum, size) => sum + size),
  );
  const { takenAt, holds } = await copyDatabases(platform, draft);
  const files: Manifest['files'] = {};
  for (const name of DATABASES.map(fileOf)) files[name] = await describeFile(join(draft, name));
  const manifest = {
    ...{ format: FORMAT, parapet: version, takenAt, workspace: folder, holds },
    doesNotHold: await leftOut(db),
    files,
  };
  writeFileSync(join(draft, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  await flush(join(draft, MANIFEST));
  return manifest;
}

/** Writes a private folder, which gets its name only when it is whole. `target` is absolute. */
export async function makeBackup(platform: Platform, target: string, actor: string) {
  const { folder, db } = platform.workspace;
  checkPlace(folder, target);
  mkdirSync(dirname(target), { recursive: true });
  const draft = mkdtempSync(`${target}.unfinished-`);
  try {
    const manifest = await fill(platform, draft);
    if (existsSync(target)) rmdirSync(target);
    renameSync(draft, target);
    await audit(db, { actor, action: 'Made a backup', target });
    return manifest;
  } catch (cause) {
    rmSync(draft, { recursive: true, force: true });
    if (!(cause instanceof DiskFull)) throw cause;
    throw new Error(`There is too little room in ${dirname(target)} for a backup.`, { cause });
  }
}
