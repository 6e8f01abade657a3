import { existsSync, renameSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { inTransaction } from './database';
import { isLockConflict, WorkspaceInUse } from './errors';
import { MACROS } from './macros';
import { MIGRATIONS, VIEWS } from './migrations';
import { quoted, sqlOn, type Sql } from './sql';
import { CASE_VIEWS } from './steps/cases';

/** A commit of at least this many events goes straight to its place, and not through the log. */
export const ROW_GROUP = 8192;

const THREADS = Math.min(availableParallelism(), 8);
/** DuckDB fills all that it is given with blocks that the system caches anyway. */
const MEMORY_MB = 256 + 128 * THREADS;

export const attach = (file: string, name: string) =>
  `ATTACH ${quoted(file)} AS ${name} (TYPE duckdb, ROW_GROUP_SIZE ${ROW_GROUP}, STORAGE_VERSION 'v2.0.0')`;

/** Made under another name, since DuckDB cannot open a file whose making was cut off. */
async function create(sql: Sql, file: string) {
  const draft = `${file}.${process.pid}.new`;
  rmSync(draft, { force: true });
  await sql.run(`${attach(draft, 'draft')}; DETACH draft`);
  if (existsSync(file)) rmSync(draft);
  else renameSync(draft, file);
}

async function migrate(sql: Sql, name: string, steps: string[]) {
  await sql.run(`USE ${name}; CREATE TABLE IF NOT EXISTS format (version INTEGER)`);
  const { version = 0 } = await sql.one<{ version?: number }>(
    'SELECT max(version) AS version FROM format',
  );
  if (version > steps.length) {
    throw new Error(
      `A newer Parapet wrote this workspace (format ${version}; this one reads up to ${steps.length}). Upgrade to open it.`,
    );
  }
  for (const [index, step] of steps.entries()) {
    if (index < version) continue;
    await inTransaction(sql, () => sql.run(`${step}; INSERT INTO format VALUES (${index + 1})`));
  }
}

/** DuckDB's lock on the files is the workspace's lock, and ends with the process. */
export async function startDatabase(folder: string) {
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    threads: `${THREADS}`,
    memory_limit: `${MEMORY_MB}MB`,
    temp_directory: join(folder, 'spill'),
  });
  const connection = await instance.connect();
  try {
    const sql = sqlOn(connection);
    for (const [name, steps] of Object.entries(MIGRATIONS)) {
      const file = join(folder, `${name}.duckdb`);
      if (!existsSync(file)) await create(sql, file);
      await sql.run(attach(file, name));
      await migrate(sql, name, steps);
    }
    await sql.run(VIEWS + CASE_VIEWS + MACROS);
    connection.closeSync();
    return instance;
  } catch (error) {
    connection.closeSync();
    instance.closeSync();
    throw isLockConflict(error) ? new WorkspaceInUse(`Another process is using ${folder}.`) : error;
  }
}
