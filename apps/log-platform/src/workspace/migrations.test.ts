import { DuckDBInstance } from '@duckdb/node-api';
import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { expect, test } from 'vitest';
import { MIGRATIONS } from './migrations';

test('the steps give every common field its column', async () => {
  const connection = await (await DuckDBInstance.create(':memory:')).connect();
  for (const step of MIGRATIONS.logs) await connection.run(step);
  const columns = (await connection.runAndReadAll('DESCRIBE events')).getRows();
  connection.closeSync();
  expect(Object.fromEntries(columns.filter(([name]) => `${name}`.includes('.')))).toEqual(
    Object.fromEntries([
      ...COMMON_FIELDS.map((name) => [name, 'VARCHAR']),
      ...COMMON_LISTS.map((name) => [name, 'VARCHAR[]']),
    ]),
  );
});
