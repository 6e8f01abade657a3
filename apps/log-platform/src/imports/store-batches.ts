import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { dropEvents } from '../events/drop-events';
import { addFieldNames } from '../hunt/field-names';
import { addReportedRules } from '../rule-set/apply-rules';
import { quoted, type Sql } from '../workspace/sql';
import type { StagedBatch } from './stage.worker';

export interface SourcedBatch extends StagedBatch {
  source: number;
  /** The source was read before, so some of its sightings are known. */
  isRepeat: boolean;
}

const columns = (names: readonly string[], type: string) =>
  names.map((name) => `${quoted(name)}: '${type}'`);

const INDEX_COLUMNS = [
  ...columns(['line', 'ts', 'filled'], 'BIGINT'),
  ...columns(['record', 'identity', 'hash', 'subject'], 'VARCHAR'),
  ...columns(['rules'], 'VARCHAR[]'),
].join();

const EVENT_COLUMNS = [
  ...columns(['line'], 'BIGINT'),
  ...columns(['time', 'product', 'raw', 'words', ...COMMON_FIELDS], 'VARCHAR'),
  ...columns(COMMON_LISTS, 'VARCHAR[]'),
  ...columns(['fields'], 'JSON'),
].join();

/** The rows of the parameter `$files`, each with a `place` that tells it from all the others. */
function stagedRows(batches: SourcedBatch[], columnList: string) {
  const longestLine = Math.max(2 ** 20, ...batches.map(({ bytes }) => bytes + 1));
  return `(
    SELECT * EXCLUDE (line), (file_index::BIGINT << 32) + line AS place
    FROM read_json($files, format = 'newline_delimited', columns = {${columnList}},
      maximum_object_size = ${longestLine}, hive_partitioning = false))`;
}

/** 52 bits, which a JavaScript number holds. They need only differ within one millisecond. */
const keyOf = (text: string) => `(md5_number_lower(${text}) >> 12)::BIGINT`;

async function loadIndex(sql: Sql, batches: SourcedBatch[]) {
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE staged AS
     SELECT * EXCLUDE (identity), ${keyOf('identity')} AS key, ($sources)[(place >> 32) + 1] AS source
     FROM ${stagedRows(batches, INDEX_COLUMNS)}`,
    {
      files: batches.map(({ indexFile }) => indexFile),
      sources: batches.map(({ source }) => source),
    },
  );
}

/** A record with no id is known by its text, and by how many equal ones came before it in its file. */
const KEY_ANONYMOUS = `
  CREATE TEMP TABLE IF NOT EXISTS anonymous (source BIGINT, hash VARCHAR);
  CREATE OR REPLACE TEMP TABLE unkeyed AS SELECT place, source, hash FROM staged WHERE key IS NULL;
  UPDATE staged SET key = ${keyOf(`hash || ':' || nth`)}
  FROM (
    SELECT place, coalesce(earlier, 0) + row_number() OVER (PARTITION BY source, hash ORDER BY place) AS nth
    FROM unkeyed
    LEFT JOIN (SELECT source, hash, count(*) AS earlier FROM anonymous SEMI JOIN unkeyed USING (source, hash) GROUP BY ALL)
    USING (source, hash)
  ) numbered WHERE staged.place = numbered.place;
  INSERT INTO anonymous SELECT source, hash FROM unkeyed`;

/** The copies to store: of new events, and those that are fuller than the one held. */
const CHOOSE_COPIES = `
  CREATE OR REPLACE TEMP TABLE chosen AS
    SELECT staged.*, held.filled IS NOT NULL AS replaces FROM staged
    LEFT JOIN (SELECT ts, key, filled FROM events SEMI JOIN staged USING (ts, key)) held USING (ts, key)
    WHERE place IN (SELECT arg_max(place, (filled, -place)) FROM staged GROUP BY ts, key)
      AND staged.filled > coalesce(held.filled, -1)`;

/** Adds the events that are new, and where all were found. Says how many were new in each source. */
export async function storeBatches(sql: Sql, batches: SourcedBatch[]) {
  if (batches.length === 0) return [];
  await loadIndex(sql, batches);
  if (batches.some(({ anonymous }) => anonymous)) await sql.run(KEY_ANONYMOUS);
  await sql.run(CHOOSE_COPIES);
  const counts = await sql.all<{ source: number; added: number; replaced: number }>(
    `SELECT source, count(*) FILTER (NOT replaces) AS added, count(*) FILTER (replaces) AS replaced
     FROM chosen GROUP BY source`,
  );
  if (counts.some(({ replaced }) => replaced > 0))
    await dropEvents(sql, 'FROM chosen WHERE replaces');

  const unseen = batches.some(({ isRepeat }) => isRepeat)
    ? 'ANTI JOIN sightings USING (source, ts, key)'
    : '';
  await sql.run(`
    INSERT INTO sightings SELECT ts, key, source, min(record) FROM staged ${unseen} GROUP BY ALL;
    INSERT INTO matches SELECT unnest(rules), ts, key, subject FROM chosen;
    INSERT INTO unfolded SELECT unnest(rules) FROM chosen EXCEPT FROM unfolded`);
  await sql.run(
    `INSERT INTO events BY NAME SELECT * EXCLUDE (place) FROM ${stagedRows(batches, EVENT_COLUMNS)}
     JOIN (SELECT place, ts, key, filled FROM chosen) USING (place)`,
    { files: batches.map(({ eventsFile }) => eventsFile) },
  );
  await addFieldNames(sql, batches);
  await addReportedRules(
    sql,
    batches.flatMap(({ reported }) => reported),
  );
  return counts;
}
