import type { Schemas } from '@parapet/api-contract';
import type { Fields } from '@parapet/detection/event';
import { TIMESTAMP } from '@parapet/detection/query/field-names';
import { searchable } from '@parapet/detection/query/searchable';
import { LEVELS } from '@parapet/detection/rule';
import type { FoundEvent } from '@parapet/platform-server/hunt/found-event';
import type { KnownFields } from '@parapet/platform-server/hunt/read-query';
import type { Catalog } from '../../world/catalog/catalog';
import { eventsOf } from '../events/records';

export interface HuntedEvent {
  time: number;
  level?: Schemas['RuleLevel'];
  found: FoundEvent;
  searchable: Fields;
}

const byName = (fields: Schemas['EventField'][]) =>
  Object.fromEntries(fields.map(({ name, value }) => [name, value]));

function hunted(record: Schemas['EventRecord'], log = ''): HuntedEvent {
  const { id, time, timestamp, description, matches } = record;
  const [common, fields] = [byName(record.common), byName(record.fields)];
  return {
    time,
    level: LEVELS.findLast((level) => matches.some(({ rule }) => rule.level === level)),
    found: { time: timestamp, id, log, description, common, fields },
    searchable: searchable({ ...fields, ...common }, timestamp, time),
  };
}

/** Every event of a tenant, the newest first. */
export function allEvents(catalog: Catalog) {
  const records = eventsOf(catalog);
  const lines = catalog.alerts.all().flatMap((alert) => records.ofAlert(alert));
  return [...new Map(lines.map(({ eventId, log }) => [eventId, log]))]
    .flatMap(([id, log]) => {
      const record = id && records.find(id);
      return record ? hunted(record, log) : [];
    })
    .sort((a, b) => b.time - a.time);
}

export function knownFields(events: HuntedEvent[]): KnownFields {
  const common = new Set([TIMESTAMP, ...events.flatMap(({ found }) => Object.keys(found.common))]);
  return [...new Set([...common, ...events.flatMap(({ found }) => Object.keys(found.fields))])]
    .sort()
    .map((name) => ({ name, common: common.has(name), occurs: true }));
}
