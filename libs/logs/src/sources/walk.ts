import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../tally';

export interface DiskFile {
  path: string;
  size: number;
  writtenAt?: number;
  problem?: string;
  unreadable?: boolean;
}

/** "permission denied", without the call and the path. */
export function causeOf(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}

/** Whatever several paths or links lead to is visited once. */
async function* visit(path: string, seen: Set<string>, named = false): AsyncGenerator<DiskFile> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() && !stats.isDirectory()) {
      const problem = 'It is a pipe, socket or device. Save its content to a file first.';
      return yield { path, size: 0, problem, unreadable: named };
    }
    const real = await realpath(path);
    if (seen.has(real)) return;
    seen.add(real);
    if (stats.isFile()) return yield { path, size: stats.size, writtenAt: stats.mtimeMs };
    for (const name of (await readdir(path)).sort()) yield* visit(join(path, name), seen);
  } catch (error) {
    yield { path, size: 0, problem: `It cannot be read: ${causeOf(error)}.`, unreadable: true };
  }
}

/** In a stable order. Throws at once if one of `paths` is not there. */
export async function* walk(paths: string[], exclude: string[] = []): AsyncGenerator<DiskFile> {
  for (const path of paths) {
    await stat(path).catch((error: unknown) => {
      throw new Error(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
    });
  }
  const seen = new Set(await Promise.all(exclude.map((path) => realpath(path).catch(() => path))));
  for (const path of paths) yield* visit(path, seen, true);
}
