import { readFeed, type Feed, type PlannedCorrelation } from '@parapet/detection/correlation/feeds';
import type { CommonFields } from '@parapet/logs/common-fields';
import type { EventFields } from '@parapet/logs/event';
import { parseFields } from '../events/stored-event';
import type { During } from '../events/times-of';
import { commonValue, isCommonName } from '../scan/common-value';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { groupSubject } from './group-subject';
import { markUnjudged } from './unjudged';

const EVENTS_PER_STEP = 20_000;

const FEED_COLUMNS = {
  feed: 'INTEGER',
  rule_id: 'VARCHAR',
  path: 'VARCHAR',
  source_id: 'VARCHAR',
  part: 'VARCHAR',
  part_path: 'VARCHAR',
};
const READING_COLUMNS = {
  n: 'BIGINT',
  feed: 'INTEGER',
  grp: 'VARCHAR',
  shown: 'VARCHAR',
  subject: 'VARCHAR',
  value: 'VARCHAR',
};

export type Source = PlannedCorrelation & { feed: Feed };

/** Makes the temporary table `feeds_now`, of the ways by which matches reach correlations. */
export function listFeeds(sql: Sql, sources: Source[]) {
  const rows = sources.map(({ rule, parts, feed: { path, source } }, feed) => {
    const [step, ...inner] = path.split('.');
    const part = inner.length > 0 ? parts[Number(step)]?.id : undefined;
    return { feed, rule_id: rule.id, path, source_id: source.id, part, part_path: inner.join('.') };
  });
  return sql.run(
    `CREATE OR REPLACE TEMP TABLE feeds_now AS FROM ${rowsFrom('rows', FEED_COLUMNS)}`,
    {
      rows: toJson(rows),
    },
  );
}

/** Reads only the columns that are needed: most correlations never need an event's own fields. */
async function readStep(sql: Sql, sources: Source[], during: During, range: string) {
  const names = [...new Set(sources.flatMap(({ feed }) => [...feed.groupBy, ...feed.fields]))];
  const columns = ['product', ...names.filter(isCommonName)].map((name) => `"${name}"`);
  if (!names.every(isCommonName)) columns.push('fields');
  type Row = CommonFields & { n: number; feeds: number[]; fields?: string } & Pick<
      EventFields,
      'product'
    >;
  const { json } = await sql.one<{ json: string }>(`
    SELECT to_json(coalesce(list(step), []))::VARCHAR AS json FROM (
      SELECT n, feeds, ${columns.join()} FROM (FROM unread WHERE ${range})
      JOIN ${during(`(SELECT ts, key, ${columns.join()} FROM events)`)} USING (ts, key)
    ) step`);

  const subjects = new Map<string, string>();
  return (JSON.parse(json) as Row[]).flatMap((row) => {
    const event = { product: row.product, fields: parseFields(row.fields ?? '{}') };
    return row.feeds.map((index) => {
      const { correlation, feed, feeds } = sources[index] as Source;
      const reading = readFeed(correlation, feed, event, commonValue(row));
      // It is kept all the same, so that it is not read again.
      if (!reading) return { n: row.n, feed: index };
      const { group: grp, shown, value } = reading;
      const subject = subjects.get(index + grp) ?? groupSubject(feeds[0]?.groupBy ?? [], grp);
      subjects.set(index + grp, subject);
      return { n: row.n, feed: index, grp, shown, subject, value };
    });
  });
}

/** Adds an input for each row of `wanted`, a table of `feed`, `ts`, `key` and `filled`. */
export async function readInputs(sql: Sql, sources: Source[], wanted: string, live?: During) {
  const steps = await sql.all<Record<'step' | 'first' | 'last', number>>(`
    CREATE OR REPLACE TEMP TABLE unread AS
      SELECT row_number() OVER (ORDER BY ts, key) AS n, ts, key, filled, list(feed) AS feeds
      FROM (${wanted}) GROUP BY ts, key, filled;
    SELECT n // ${EVENTS_PER_STEP} AS step, min(ts) AS first, max(ts) AS last
    FROM unread GROUP BY step ORDER BY step`);
  for (const { step, first, last } of steps) {
    const during = live ?? ((table) => `(FROM ${table} WHERE ts BETWEEN ${first} AND ${last})`);
    const range = `n BETWEEN ${step * EVENTS_PER_STEP} AND ${(step + 1) * EVENTS_PER_STEP - 1}`;
    await sql.run(
      `CREATE OR REPLACE TEMP TABLE new_inputs AS
       SELECT * EXCLUDE (n, feed, feeds) FROM ${rowsFrom('rows', READING_COLUMNS)}
       JOIN (FROM unread WHERE ${range}) USING (n) JOIN feeds_now USING (feed) ORDER BY n`,
      { rows: toJson(await readStep(sql, sources, during, range)) },
    );
    await inTransaction(sql, async () => {
      await sql.run('INSERT INTO correlation_inputs BY NAME FROM new_inputs');
      await markUnjudged(sql, 'new_inputs', live !== undefined);
    });
  }
}
