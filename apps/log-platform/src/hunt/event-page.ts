import type { Schemas } from '@parapet/api-contract';
import { LEVELS } from '@parapet/detection/rule';
import { huntRow } from '@parapet/platform-server/hunt/found-event';
import { addToHistogram, emptyHistogram } from '@parapet/platform-server/hunt/histogram';
import { eventIdOf, readEvents, type EventKey } from '../events/stored-event';
import type { Paging } from '../objects/event-page';
import { q, rowOf, rowsOf, tableOf } from '../objects/query';
import type { Grain } from '../objects/scans';
import type { Sql } from '../workspace/sql';
import { foundEvent } from './found-events';
import { matchesOutside, ofHunt, searchedIn, type Scope } from './scope';

/** The highest level among the rules that each event matched, by event id. */
async function levelsOf(sql: Sql, keys: EventKey[]) {
  const rows = await rowsOf<EventKey & { level: Schemas['RuleLevel'] }>(
    sql,
    q`SELECT ts, key,
        arg_max(level, list_position(${LEVELS}, level)) AS level
      FROM matches SEMI JOIN ${tableOf(keys, { ts: 'BIGINT', key: 'BIGINT' })} USING (ts, key)
      JOIN rules ON id = rule_id GROUP BY ts, key`,
  );
  return new Map(rows.map((row) => [eventIdOf(row), row.level]));
}

export async function huntPage(
  sql: Sql,
  scope: Scope,
  { offset = 0, limit = 50 }: Paging,
): Promise<Schemas['HuntPage']> {
  const searched = await searchedIn(sql, scope);
  const histogram = emptyHistogram(scope.hunt, searched);
  const step = histogram.bucketSeconds * 1000;
  const { condition, hunt } = scope;
  const matches = (grain: Grain) => ofHunt(condition, q`SELECT ts, key, weight FROM events`, grain);
  const first = { count: offset + limit, order: hunt.order ?? 'desc' };
  // Keeping the matches costs more than a second pass over columns, and less than one over texts.
  const isKept = scope.readsText && !sql.cluster;
  const found = isKept
    ? q`found AS MATERIALIZED ${matches({})}, tally AS NOT MATERIALIZED (FROM found)`
    : q`found AS ${matches({ first })}, tally AS ${matches({ tally: { step } })}`;
  const { keys = [], bars = [] } = await rowOf<{
    keys?: EventKey[];
    bars?: { bar: number; n: number }[];
  }>(
    sql,
    q`WITH ${found},
        page AS (SELECT ts, key FROM found ORDER BY ts ${scope.direction}, key LIMIT ${limit} OFFSET ${offset}),
        counted AS (SELECT ts // ${step} AS bar, sum(weight) AS n FROM tally GROUP BY bar)
      SELECT (SELECT list(page ORDER BY ts ${scope.direction}, key) FROM page) AS keys,
        (SELECT list(counted) FROM counted) AS bars`,
  );
  for (const { bar, n } of bars) addToHistogram(histogram, bar * step, n);
  const total = bars.reduce((sum, { n }) => sum + n, 0);
  const [events, levels] = [await readEvents(sql, keys), await levelsOf(sql, keys)];
  return {
    items: events.map((each) => ({
      ...huntRow(foundEvent(each), each.ts),
      level: levels.get(each.id),
    })),
    total,
    searched: { ...searched, ...(await matchesOutside(sql, scope, total)) },
    histogram,
  };
}
