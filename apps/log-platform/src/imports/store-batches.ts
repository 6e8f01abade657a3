import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { sendChosen } from '../cluster/send-staged';
import { dropEvents } from '../events/drop-events';
import { heldEvents } from '../events/held-events';
import { timesOf, type During } from '../events/times-of';
import { hideNewMatches } from '../exceptions/hide-matches';
import { addHostNames } from '../hosts/host-names';
import { addFieldNames } from '../hunt/field-names';
import { addReportedRules } from '../rule-set/apply-rules';
import { quoted, type Sql } from '../workspace/sql';
import { keyAnonymous, keyOf, type Counting } from './event-keys';
import type { StagedBatch } from './stage.worker';

export interface SourcedBatch extends StagedBatch, Counting {
  source: number;
  /** The source was read before, so some of its sightings are known. */
  isRepeat: boolean;
}

export const stagedFiles = (batches: StagedBatch[]) =>
  batches.flatMap(({ indexFile, eventsFile, documentsFile = [] }) =>
    [indexFile, eventsFile, documentsFile].flat(),
  );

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

async function loadIndex(sql: Sql, batches: SourcedBatch[]) {
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE staged AS
     SELECT * EXCLUDE (identity), ${keyOf('identity')} AS key, NULL::BIGINT AS likeness,
       ($sources)[(place >> 32) + 1] AS source
     FROM ${stagedRows(batches, INDEX_COLUMNS)}`,
    {
      files: batches.map(({ indexFile }) => indexFile),
      sources: batches.map(({ source }) => source),
    },
  );
}

/** The copies to store: of new events, and those that are fuller than the one held. */
const chooseCopies = (held: string, during: During) => `
  CREATE OR REPLACE TEMP TABLE chosen AS
    SELECT staged.*, held.filled IS NOT NULL AS replaces FROM staged
    LEFT JOIN (
      FROM ${during(`(SELECT ts, key, filled FROM ${held})`)} SEMI JOIN staged USING (ts, key)
    ) held USING (ts, key)
    WHERE place IN (SELECT arg_max(place, (filled, -place)) FROM staged GROUP BY ts, key)
      AND staged.filled > coalesce(held.filled, -1)`;

/**
 * Adds the events that are new, and where all were found. Says how many were new in each batch, by
 * its place in the list. `live` matches are folded as arrivals, and others with their whole rule.
 */
export async function storeBatches(sql: Sql, batches: SourcedBatch[], { live = false } = {}) {
  if (batches.length === 0) return [];
  await loadIndex(sql, batches);
  const during = await timesOf(sql, 'staged');
  await keyAnonymous(sql, batches, during);
  await sql.run(chooseCopies(heldEvents(sql), during));
  const counts = await sql.all<Record<'batch' | 'source' | 'added' | 'replaced', number>>(
    `SELECT place >> 32 AS batch, source,
       count(*) FILTER (NOT replaces) AS added, count(*) FILTER (replaces) AS replaced
     FROM chosen GROUP BY ALL`,
  );
  if (counts.some(({ replaced }) => replaced > 0))
    await dropEvents(sql, 'FROM chosen WHERE replaces');

  const unseen = batches.some(({ isRepeat }) => isRepeat)
    ? `ANTI JOIN ${during('sightings')} USING (source, ts, key)`
    : '';
  const matches = 'SELECT unnest(rules), ts, key, subject FROM chosen';
  await sql.run(`
    INSERT INTO sightings (ts, key, source, record, likeness)
      SELECT ts, key, source, min(record), min(staged.likeness) FROM staged ${unseen} GROUP BY ALL;
    INSERT INTO matches ${matches};
    ${live ? `INSERT INTO arrivals ${matches}` : 'INSERT INTO unfolded SELECT unnest(rules) FROM chosen EXCEPT FROM unfolded'}`);
  await sql.run(
    `INSERT INTO events BY NAME SELECT * EXCLUDE (place) FROM ${stagedRows(batches, EVENT_COLUMNS)}
     JOIN (SELECT place, ts, key, filled FROM chosen) USING (place)`,
    { files: batches.map(({ eventsFile }) => eventsFile) },
  );
  if (sql.cluster)
    await sendChosen(
      sql,
      sql.cluster,
      batches.map(({ documentsFile }) => documentsFile),
    );
  await addFieldNames(sql, batches);
  await addHostNames(sql, batches);
  await addReportedRules(
    sql,
    batches.flatMap(({ reported }) => reported),
  );
  await hideNewMatches(sql, '(SELECT unnest(rules) AS rule_id, ts, key, subject FROM chosen)');
  return counts;
}
