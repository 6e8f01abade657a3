import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DiskFull } from './errors';

const MARKER = 'parapet-workspace.txt';
const ABOUT = `This folder is a Parapet workspace: events, alerts and the work done on them.
Open it with: parapet open --workspace THIS_FOLDER
`;
/** What a system leaves in a folder that its user would call empty. */
const SYSTEM_FILES = ['lost+found', '.DS_Store', 'desktop.ini', 'Thumbs.db'];

export const isWorkspace = (folder: string) => existsSync(join(folder, MARKER));

/** Makes a private workspace folder, but never out of one that holds other things. */
export function prepareFolder(folder: string) {
  if (isWorkspace(folder)) return;
  if (folder.includes('?')) {
    throw new Error(`DuckDB cannot keep files under ${folder}: choose a path without a "?".`);
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${folder} is a file. Give --workspace a folder.`);
  }
  mkdirSync(folder, { recursive: true });
  const others = readdirSync(folder).filter((name) => !SYSTEM_FILES.includes(name));
  if (others.length > 0 && !isWorkspace(folder)) {
    throw new Error(
      `${folder} holds other files and is not a workspace. Give --workspace a new or empty folder.`,
    );
  }
  chmodSync(folder, 0o700);
  writeFileSync(join(folder, MARKER), ABOUT);
  // The default place is the current folder, which is often a checkout.
  writeFileSync(join(folder, '.gitignore'), '*\n');
}

/** Left free by imports, so that a full disk stops them and not the analyst's notes. */
const RESERVE_BYTES = 4 * 2 ** 20;

export function needSpace(folder: string, bytes: number) {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < bytes + RESERVE_BYTES) throw new DiskFull();
}
