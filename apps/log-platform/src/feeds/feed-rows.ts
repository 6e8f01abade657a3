import { dirname } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import type { Delivery, Receipt } from './delivery';

export interface FeedRow extends Pick<Schemas['Feed'], 'name' | 'kind' | 'events' | 'rejected'> {
  heardAt?: number;
  /** Undefined until someone chooses, and 0 for never. */
  silentAfter?: number;
  /** When it was last heard before it was flagged as silent. */
  flaggedFor?: number;
}

const COLUMNS = {
  name: 'VARCHAR',
  kind: 'VARCHAR',
  heardAt: 'BIGINT',
  events: 'BIGINT',
  rejected: 'BIGINT',
};

/** Adds the counts to each feed's own, and makes those that are new. */
export async function addToFeeds(sql: Sql, feeds: FeedRow[]) {
  if (feeds.length === 0) return;
  await sql.run(
    `MERGE INTO feeds USING (
       SELECT name, any_value(kind) AS kind, max(heardAt) AS heardAt,
         sum(events) AS events, sum(rejected) AS rejected
       FROM ${rowsFrom('rows', COLUMNS)} GROUP BY name
     ) more USING (name)
     WHEN MATCHED THEN UPDATE SET heardAt = greatest(feeds.heardAt, more.heardAt),
       events = feeds.events + more.events, rejected = feeds.rejected + more.rejected
     WHEN NOT MATCHED THEN INSERT BY NAME`,
    { rows: toJson(feeds) },
  );
}

/** One that gives only what cannot be read is as good as silent. */
export const hearFeeds = (sql: Sql, outcomes: { feed: Delivery['feed']; receipt: Receipt }[]) =>
  addToFeeds(
    sql,
    outcomes.flatMap(({ feed, receipt: { events, duplicates, rejected } }) =>
      feed
        ? { ...feed, heardAt: events + duplicates > 0 ? feed.heardAt : undefined, events, rejected }
        : [],
    ),
  );

function* foldersAbove(path: string) {
  for (let at = path; dirname(at) !== at;) yield (at = dirname(at));
}

/** A watched folder stands for its files only until some of them are seen to grow. */
export async function readFeeds(sql: Sql) {
  const rows = await sql.all<FeedRow>(`
    SELECT feeds.*, silent_after AS silentAfter, flagged_for AS flaggedFor
    FROM feeds LEFT JOIN feed_checks USING (name) ORDER BY name`);
  const watched = rows.filter(({ kind }) => kind === 'watch');
  const parents = new Set(watched.flatMap(({ name }) => [...foldersAbove(name)]));
  return rows.filter(({ name }) => !parents.has(name));
}
