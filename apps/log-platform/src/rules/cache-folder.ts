import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

const MOST_FILES = 24;
const OWN_FILE = /^[\da-f]{64}\.rules(?:\.[\da-f-]{36})?$/;

export function defaultCacheDir(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const under = (...base: string[]) => join(...base, 'parapet', 'rules');
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return under(XDG_CACHE_HOME);
  if (process.platform === 'win32' && LOCALAPPDATA) return under(LOCALAPPDATA);
  return under(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** Writes a whole file or none, for this user only, and drops the oldest beyond the limit. */
export async function writeCacheFile(folder: string, name: string, content: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `${name}.${randomUUID()}`);
  try {
    await writeFile(draft, content, { mode: 0o600 });
    await rename(draft, join(folder, name));
  } finally {
    await rm(draft, { force: true });
  }

  const paths = (await readdir(folder)).filter((n) => OWN_FILE.test(n)).map((n) => join(folder, n));
  const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
  files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  await Promise.all(files.slice(MOST_FILES).map(({ path }) => rm(path, { force: true })));
}
