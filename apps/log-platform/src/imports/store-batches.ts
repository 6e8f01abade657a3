import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { quoted, type Sql } from '../workspace/sql';
import type { StagedBatch } from './stage.worker';

export interface SourcedBatch extends StagedBatch {
  source: number;
  /** The source was read before, so some of its sightings are known. */
  isRepeat: boolean;
}

const columns = (names: readonly string[], type: string) =>
  names.map((name) => `${quoted(name)}: '${type}'`);

const STAGED_COLUMNS = [
  ...columns(['ts'], 'BIGINT'),
  ...columns(['time', 'product', 'identity', 'record', 'subject', 'raw'], 'VARCHAR'),
  ...columns(COMMON_FIELDS, 'VARCHAR'),
  ...columns(['rules', ...COMMON_LISTS], 'VARCHAR[]'),
  ...columns(['fields'], 'JSON'),
].join();

/** 52 bits, which a JavaScript number holds. They need only differ within one millisecond. */
const keyOf = (text: string) => `(md5_number_lower(${text}) >> 12)::BIGINT`;

async function load(sql: Sql, batches: SourcedBatch[]) {
  const longestLine = Math.max(2 ** 20, ...batches.map(({ bytes }) => bytes + 1));
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE staged AS
     SELECT * EXCLUDE (identity), ${keyOf('identity')} AS key, ($sources)[file_index::BIGINT + 1] AS source
     FROM read_json($files, format = 'newline_delimited', columns = {${STAGED_COLUMNS}},
       maximum_object_size = ${longestLine}, hive_partitioning = false)`,
    { files: batches.map(({ file }) => file), sources: batches.map(({ source }) => source) },
  );
}

/** A record with no id is known by its text, and by how many equal ones came before it in its file. */
const KEY_ANONYMOUS = `
  CREATE TEMP TABLE IF NOT EXISTS anonymous (source BIGINT, hash VARCHAR);
  CREATE OR REPLACE TEMP TABLE unkeyed AS
    SELECT rowid AS line, source, md5(raw) AS hash FROM staged WHERE key IS NULL;
  UPDATE staged SET key = ${keyOf(`hash || ':' || place`)}
  FROM (
    SELECT line, hash, coalesce(earlier, 0) + row_number() OVER (PARTITION BY source, hash ORDER BY line) AS place
    FROM unkeyed
    LEFT JOIN (SELECT source, hash, count(*) AS earlier FROM anonymous SEMI JOIN unkeyed USING (source, hash) GROUP BY ALL)
    USING (source, hash)
  ) WHERE staged.rowid = line;
  INSERT INTO anonymous SELECT source, hash FROM unkeyed`;

/** Adds the events that are new, and where all were found. Says how many were new in each source. */
export async function storeBatches(sql: Sql, batches: SourcedBatch[]) {
  if (batches.length === 0) return [];
  await load(sql, batches);
  if (batches.some(({ anonymous }) => anonymous)) await sql.run(KEY_ANONYMOUS);
  const unseen = batches.some(({ isRepeat }) => isRepeat)
    ? 'ANTI JOIN sightings USING (source, ts, key)'
    : '';
  await sql.run(`
    CREATE OR REPLACE TEMP TABLE fresh AS
      SELECT min(rowid) AS line FROM staged
      ANTI JOIN (SELECT ts, key FROM events SEMI JOIN staged USING (ts, key)) USING (ts, key)
      GROUP BY ts, key;
    CREATE OR REPLACE TEMP VIEW added AS SELECT * FROM staged WHERE rowid IN (FROM fresh);
    INSERT INTO events BY NAME SELECT * EXCLUDE (record, rules, subject, source) FROM added;
    INSERT INTO sightings SELECT ts, key, source, min(record) FROM staged ${unseen} GROUP BY ALL;
    INSERT INTO matches SELECT unnest(rules), ts, key, subject FROM added;
    INSERT INTO unfolded SELECT unnest(rules) FROM added EXCEPT FROM unfolded`);
  return sql.all<{ source: number; added: number }>(
    'SELECT source, count(*) AS added FROM added GROUP BY source',
  );
}
