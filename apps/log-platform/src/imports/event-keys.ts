import type { During } from '../events/times-of';
import type { Sql } from '../workspace/sql';

export interface Counting {
  /**
   * Where equal records that came before the batch are counted: in this reading of its file, unless
   * said; in its `source`, which is read on where it was left; or nowhere, as it stands `alone`.
   */
  counted?: 'source' | 'alone';
}

/** 52 bits, which a JavaScript number holds. They need only differ within one millisecond. */
export const keyOf = (text: string) => `(md5_number_lower(${text}) >> 12)::BIGINT`;

const LIKENESS = keyOf('hash');

/** `before` has a row for each earlier record. */
const numberEqual = (before: string, partition: string, alsoSet = '') => `
  UPDATE staged SET key = ${keyOf(`hash || ':' || nth`)} ${alsoSet}
  FROM (
    SELECT place, coalesce(earlier, 0) + row_number() OVER (PARTITION BY ${partition}, hash ORDER BY place) AS nth
    FROM unkeyed LEFT JOIN (
      SELECT source, likeness, count(*) AS earlier FROM ${before} SEMI JOIN unkeyed USING (source, likeness)
      GROUP BY ALL
    ) USING (source, likeness)
  ) numbered WHERE staged.place = numbered.place`;

const WAYS = {
  reading: (during: During) => `
    CREATE TEMP TABLE IF NOT EXISTS anonymous (source BIGINT, ts BIGINT, likeness BIGINT);
    ${numberEqual(during('anonymous'), 'source')};
    INSERT INTO anonymous SELECT source, ts, likeness FROM unkeyed`,
  source: (during: During) =>
    numberEqual(during('sightings'), 'source', `, likeness = ${LIKENESS}`),
  alone: () => numberEqual('(FROM unkeyed LIMIT 0)', 'place >> 32'),
};

/** A staged record with no id is known by its text, and by how many equal ones came before it. */
export async function keyAnonymous(
  sql: Sql,
  batches: (Counting & { anonymous: boolean })[],
  during: During,
) {
  for (const [way, statement] of Object.entries(WAYS)) {
    const places = batches.flatMap(({ anonymous, counted = 'reading' }, place) =>
      anonymous && counted === way ? place : [],
    );
    if (places.length === 0) continue;
    await sql.run(`
      CREATE OR REPLACE TEMP TABLE unkeyed AS
        SELECT place, source, ts, hash, ${LIKENESS} AS likeness FROM staged
        WHERE key IS NULL AND place >> 32 IN (${places.join()});
      ${statement(during)}`);
  }
}
