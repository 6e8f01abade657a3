import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { walk } from '@parapet/logs/sources/walk';

export interface Root {
  path: string;
  isFile: boolean;
  timezone?: string;
  /** When it was first watched, by any process. */
  since: number;
}

export interface Found {
  path: string;
  root: Root;
  /** Why a folder cannot be looked into. */
  problem?: string;
}

const DATE =
  /[-_.]?(?<!\d)20\d\d-?[01]\d-?[0-3]\d(?:[-_T]\d\d[-:]?\d\d(?:[-:]?\d\d)?|\d\d)?(?!\d)/g;

/** A log's path without what rotation adds to it: a number, a date, `.gz`. */
export const familyOf = (path: string) =>
  join(
    path
      .replace(/\.gz$/, '')
      .replace(DATE, '')
      .replace(/(?<!\d)\.\d{1,3}$/, ''),
  );

/** A rename leaves it as it is. */
export const stampOf = ({ ino, size, mtimeMs }: Stats) => `${ino}:${size}:${mtimeMs}`;

export const statOf = (path: string) => stat(path).catch(() => undefined);

/** A file is rotated to a name beside it, which is outside the path that was given. */
async function withRotated({ path }: Root) {
  const names = await readdir(dirname(path)).catch(() => [basename(path)]);
  const family = familyOf(path);
  return names.map((name) => join(dirname(path), name)).filter((each) => familyOf(each) === family);
}

/** Every file under the roots. One that has gone may come back, as in the middle of a rotation. */
export async function survey(roots: Root[], workspaceFolder: string) {
  const found = new Map<string, Found>();
  for (const root of roots) {
    for (const start of root.isFile ? await withRotated(root) : [root.path]) {
      try {
        for await (const { path, problem, unreadable } of walk([start], [workspaceFolder]))
          if (!found.has(path) && (!problem || unreadable))
            found.set(path, { path, root, problem });
      } catch {
        continue;
      }
    }
  }
  return found;
}
