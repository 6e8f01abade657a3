import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../cli/test/parapet';
import { knownFields } from '../../src/hunt/field-names';
import { SEPARATOR, wordsOf } from '../../src/hunt/words';
import { ruleBook } from '../../src/rule-set/shelves';
import { prepareFolder } from '../../src/workspace/folder';
import { MIGRATIONS } from '../../src/workspace/migrations';
import { openWorkspace } from '../../src/workspace/workspace';

const FIELDS = { Image: 'C:\\X\\Ünï.EXE', Data: ['İı', 'ΟΔΟΣ ſ 𐐀', ''], Again: 'C:\\X\\Ünï.EXE' };
const COMMON = { 'user.name': 'Straße', 'dns.resolved_ip': ['203.0.113.5'] };

test('a workspace of format 1 opens whole, and its events can be hunted', async () => {
  const folder = temporaryFolder();
  prepareFolder(folder);
  const earlier = await DuckDBInstance.create(':memory:');
  const connection = await earlier.connect();
  await connection.run(`
    ATTACH '${join(folder, 'logs.duckdb')}' AS logs (STORAGE_VERSION 'v2.0.0'); USE logs;
    ${MIGRATIONS.logs[0]}; CREATE TABLE format AS SELECT 1 AS version;
    INSERT INTO events (ts, key, time, raw, fields, "user.name", "dns.resolved_ip")
      VALUES (5, 6, 'then', '<Event/>', '${JSON.stringify(FIELDS)}', 'Straße', ['203.0.113.5']);
    INSERT INTO rules (id, origin, rule) VALUES ('a', '/gone', '{"id":"a"}'), ('b', '/gone', '{"id":"b"}');
    INSERT INTO sightings VALUES (5, 6, 1, '17')`);
  connection.closeSync();
  earlier.closeSync();

  const { db } = await openWorkspace(folder);
  onTestFinished(() => db.close());
  const [{ words, ...event }, ...others] = await db.all('FROM events');
  expect(others).toEqual([]);
  expect(event).toEqual({
    ...{ ts: 5, key: 6, time: 'then', raw: '<Event/>', fields: JSON.stringify(FIELDS) },
    ...COMMON,
  });
  expect(words.split(SEPARATOR).sort()).toEqual(wordsOf(FIELDS, COMMON).split(SEPARATOR).sort());
  expect((await ruleBook(db)).running.map(({ rule }) => rule.id).sort()).toEqual(['a', 'b']);
  const occurring = (await knownFields(db)).filter(({ occurs }) => occurs).map(({ name }) => name);
  expect(occurring).toEqual([
    '@timestamp',
    'Again',
    'Data',
    'Image',
    'dns.resolved_ip',
    'user.name',
  ]);
});
