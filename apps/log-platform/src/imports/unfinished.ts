import type { SourceRow } from '../sources/source-rows';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';
import type { Reading } from './read-logs';

const setting = defineSetting<string[]>('unfinishedImports');

const namesIn = ({ paths, label }: Reading) => paths.map((path) => label?.(path) ?? path);
const isWithin = (path: string, folder: string) =>
  path.startsWith(folder) && /^([\\/]|$)/.test(path.slice(folder.length));

async function change(sql: Sql, edit: (paths: string[]) => string[]) {
  const paths = (await setting.read(sql)) ?? [];
  const edited = [...new Set(edit(paths))];
  if (edited.length !== paths.length) await setting.write(sql, edited);
}

/** Files that an import never reached have no source, so only this says that they are missing. */
export const unfinishedImports = {
  add: (sql: Sql, reading: Reading) => change(sql, (paths) => [...paths, ...namesIn(reading)]),

  drop: (sql: Sql, reading: Reading) =>
    change(sql, (paths) =>
      paths.filter((path) => !namesIn(reading).some((read) => isWithin(path, read))),
    ),

  /** Removing the last source of an import withdraws the import. */
  async dropFor(sql: Sql, removed: SourceRow) {
    const left = await sql.all<{ path: string }>('SELECT path FROM sources');
    const isWithdrawn = (path: string) =>
      isWithin(removed.path, path) && !left.some((source) => isWithin(source.path, path));
    await change(sql, (paths) => paths.filter((path) => !isWithdrawn(path)));
  },

  async describe(sql: Sql) {
    const paths = (await setting.read(sql)) ?? [];
    return paths.length > 0
      ? `Not read to the end: ${paths.join(', ')}. Import it again.`
      : undefined;
  },
};
