import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { prepareFolder } from '../../src/workspace/folder';
import { MIGRATIONS } from '../../src/workspace/migrations';

/** The formats of the last release without cases. */
const RELEASED = { work: 1, logs: 3 };

/** Makes a workspace with only the released steps, and fills their columns from another. */
async function asReleased(from, to) {
  prepareFolder(to);
  const instance = await DuckDBInstance.create(':memory:');
  const sql = await instance.connect();
  for (const [file, version] of Object.entries(RELEASED)) {
    await sql.run(`
      ATTACH '${join(from, `${file}.duckdb`)}' AS present (READ_ONLY);
      ATTACH '${join(to, `${file}.duckdb`)}' AS ${file} (STORAGE_VERSION 'v2.0.0'); USE ${file};
      ${MIGRATIONS[file].slice(0, version).join(';')}`);
    const tables = await sql.runAndReadAll(`
      SELECT table_name, string_agg('"' || column_name || '"') FROM duckdb_columns()
      WHERE database_name = '${file}' GROUP BY ALL`);
    for (const [table, columns] of tables.getRows()) {
      await sql.run(`INSERT INTO ${table} BY NAME SELECT ${columns} FROM present.${table}`);
    }
    await sql.run(`CREATE TABLE format AS SELECT ${version} AS version; DETACH present`);
  }
  sql.closeSync();
  instance.closeSync();
}

test('a workspace from before cases opens whole, and its alerts can go into one', async () => {
  const [present, earlier] = [desk(), desk()];
  const records = [launch(0), launch(1), launch(2, { computer: 'fs1.corp.example' })];
  let server = await present.open(present.log('a.evtx', records), ...present.ruleFlags);
  const alertIds = (await server.get('alerts')).items.map(({ id }) => id);
  await server.call('PATCH', `alerts/${alertIds[0]}`, { version: 1, status: 'in_progress' });
  await server.call('POST', `alerts/${alertIds[0]}/notes`, { text: 'Seen.' });
  await server.call('POST', 'saved-hunts', { name: 'Probes', q: 'probe' });
  const paths = [...alertIds.map((id) => `alerts/${id}`), 'saved-hunts', 'hunt/events?q=probe'];
  const contents = async () =>
    (await Promise.all(paths.map(server.get))).map(({ items, ...one }) => items ?? one);
  const before = await contents();
  expect(before).toMatchObject([
    { notes: [{}] },
    { notes: [] },
    [{ name: 'Probes' }],
    [{}, {}, {}],
  ]);
  await server.stop();

  await asReleased(present.workspace, earlier.workspace);
  server = await earlier.open();
  expect(await contents()).toEqual(before);
  expect((await server.get('sources')).items).toMatchObject([{ events: 3 }]);
  await server.call('POST', 'cases', { name: 'Probes', alertIds });
  expect(await server.get('cases/CASE-1/timeline')).toMatchObject({ total: 3, missingEvents: 0 });
});
