import type { Schemas } from '@parapet/api-contract';
import { blindSpots } from '@parapet/detection/coverage';
import type { Rule } from '@parapet/detection/rule';
import type { EventKind } from '@parapet/detection/sources/routes';
import { q, rowsOf } from '../objects/query';
import { EVERY_EVENT } from '../objects/reach';
import { tallied } from '../objects/scans';
import type { Sql } from '../workspace/sql';
import { ruleChoice } from './choose-rules';

/** The kinds of event that the workspace holds. */
export function seenKinds(sql: Sql) {
  const kinds = tallied(
    EVERY_EVENT,
    q`SELECT DISTINCT product, "winlog.channel" AS channel, "event.dataset" AS dataset,
      coalesce("event.code", '') AS eventId FROM events`,
  );
  return rowsOf<EventKind>(
    sql,
    // Outside Windows, a dataset is the product, a dot and the channel.
    q`SELECT product, coalesce(channel, dataset[length(product) + 2:], '') AS channel, eventId FROM ${kinds}`,
  );
}

/** What the rules cannot see in the workspace's logs. */
export async function ruleCoverage(sql: Sql, rules: Rule[]): Promise<Schemas['RuleCoverage']> {
  const spots = blindSpots(rules, await seenKinds(sql)).toSorted((a, b) => b.rules - a.rules);
  return {
    loaded: rules.length,
    refused: (await ruleChoice.read(sql))?.refused.length ?? 0,
    blind: spots.reduce((sum, spot) => sum + spot.rules, 0),
    blindSpots: spots,
  };
}
