import type { Exception } from '@parapet/detection/exceptions/exception';
import type { SavedException } from '@parapet/platform-server/exceptions/read-input';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

const COLUMNS = { id: 'VARCHAR', origin: 'VARCHAR', exception: 'VARCHAR' };

/** Of two with one id, the one that a person saved counts, and else the one of the first path. */
export async function savedExceptions(sql: Sql) {
  const rows = await sql.all<{ exception: string }>(
    `SELECT exception FROM exceptions
     QUALIFY row_number() OVER (PARTITION BY id ORDER BY origin NULLS FIRST) = 1 ORDER BY id`,
  );
  return rows.map(({ exception }) => JSON.parse(exception) as SavedException);
}

const rowOf = (exception: SavedException, origin?: string) => ({
  id: exception.id,
  origin,
  exception: toJson(exception),
});

const insert = (sql: Sql, rows: ReturnType<typeof rowOf>[]) =>
  sql.run(`INSERT INTO exceptions SELECT * FROM ${rowsFrom('rows', COLUMNS)}`, {
    rows: toJson(rows),
  });

export const deleteExceptions = (sql: Sql, ids: string[]) =>
  sql.run('DELETE FROM exceptions WHERE origin IS NULL AND id IN (SELECT unnest($ids))', { ids });

export async function writeExceptions(sql: Sql, exceptions: Exception[]) {
  const savedAt = Date.now();
  await deleteExceptions(
    sql,
    exceptions.map(({ id }) => id),
  );
  await insert(
    sql,
    exceptions.map((exception) => rowOf({ ...exception, savedAt })),
  );
}

/** The filters of each rule path. One that could not be read has none, and keeps those it had. */
type FileFilters = { origin: string; filters?: Exception[] }[];

export async function keepFileFilters(sql: Sql, paths: FileFilters) {
  const unread = paths.filter(({ filters }) => !filters).map(({ origin }) => origin);
  await sql.run(
    'DELETE FROM exceptions WHERE origin IS NOT NULL AND origin NOT IN (SELECT unnest($unread))',
    { unread },
  );
  await insert(
    sql,
    paths.flatMap(({ origin, filters = [] }) => filters.map((each) => rowOf(each, origin))),
  );
}
