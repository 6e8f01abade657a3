import type { Filter } from '@parapet/detection/filter/filter';
import { placesOf, readAlertQuery } from '@parapet/platform-server/triage/query';
import { knownFields } from '../hunt/field-names';
import { filterSql } from '../hunt/filter-sql';
import { anyOf, column, joined, q, type Query } from '../objects/query';
import type { Sql } from '../workspace/sql';
import { factConditions } from './fact-sql';

/** Selects the ids of the alerts that answer to a query. Throws the 400 for one that cannot be read. */
export async function alertsAnswering(sql: Sql, query: string) {
  const factCondition = factConditions(sql);
  const ofEvents: Query[] = [];

  async function conditionOf(filter: Filter): Promise<Query> {
    if (filter.kind === 'not') return q`NOT coalesce(${await conditionOf(filter.of)}, false)`;
    const parts: Query[] = [];
    if (filter.kind === 'and' || filter.kind === 'or') {
      for (const part of filter.of) parts.push(await conditionOf(part));
      return filter.kind === 'or' ? anyOf(parts) : q`(${joined([q`true`, ...parts], ' AND ')})`;
    }
    const { facts, inEvents } = placesOf(filter);
    for (const fact of facts) parts.push(await factCondition(filter, fact));
    if (!inEvents) return anyOf(parts);
    const held = column(`held_${ofEvents.length}`);
    ofEvents.push(q`bool_or(${filterSql(filter)}) AS ${held}`);
    return anyOf([...parts, held]);
  }

  const condition = await conditionOf(readAlertQuery(await knownFields(sql), query));
  if (ofEvents.length === 0) return q`SELECT id FROM alerts WHERE ${condition}`;
  // One pass over the alerts' events answers every term.
  return q`
    SELECT id FROM alerts LEFT JOIN (
      SELECT alert_id, ${joined(ofEvents, ', ')}
      FROM alert_events JOIN events USING (ts, key) GROUP BY alert_id
    ) ON alert_id = id WHERE ${condition}`;
}
