import type { Schemas } from '@parapet/api-contract';
import { versionOf } from '@parapet/platform-server/versions';
import type { Sql } from '../workspace/sql';
import { readFeeds, type FeedRow } from './feed-rows';

const SILENT_AFTER_MS = 3_600_000;

/** Finds the feeds that have gone too long without an event. */
export class Silence {
  /** For a feed that has no limit of its own. 0 is never. */
  defaultMs = SILENT_AFTER_MS;
  /** Nothing could be heard before this. */
  readonly #since = Date.now();

  constructor(private readonly sql: Sql) {}

  async feeds() {
    return (await readFeeds(this.sql)).map((row) => ({ row, feed: this.#describe(row) }));
  }

  /** Those that have fallen silent or come back, and are not yet marked so. */
  static changed(feeds: Awaited<ReturnType<Silence['feeds']>>) {
    return feeds
      .filter(({ row, feed }) => feed.silent !== (row.flaggedFor !== undefined))
      .map(({ row, feed }) => ({
        ...feed,
        isNews: feed.silent || row.flaggedFor !== (row.heardAt ?? 0),
      }));
  }

  #describe(row: FeedRow): Schemas['Feed'] {
    const { name, kind, events, rejected, heardAt = 0, silentAfter = this.defaultMs } = row;
    const quietSince = row.flaggedFor === heardAt ? heardAt : Math.max(heardAt, this.#since);
    return {
      id: versionOf(name),
      ...{ name, kind, events, rejected, heardAt: row.heardAt, silentAfterMs: silentAfter },
      silent: silentAfter > 0 && Date.now() - quietSince > silentAfter,
    };
  }
}

export const markFeed = (sql: Sql, { name, silent, heardAt = 0 }: Schemas['Feed']) =>
  sql.run(
    `INSERT INTO feed_checks (name, flagged_for) VALUES ($name, $flagged)
     ON CONFLICT DO UPDATE SET flagged_for = excluded.flagged_for`,
    { name, flagged: silent ? heardAt : null },
  );

export const setSilentAfter = (sql: Sql, name: string, ms: number) =>
  sql.run(
    `INSERT INTO feed_checks (name, silent_after) VALUES ($name, $ms)
     ON CONFLICT DO UPDATE SET silent_after = excluded.silent_after`,
    { name, ms },
  );
