import type { Fields } from '@parapet/detection/event';
import { MILLISECONDS, TIMESTAMP } from '@parapet/detection/query/field-names';
import { searchable } from '@parapet/detection/query/searchable';
import type { FoundEvent } from '@parapet/platform-server/hunt/found-event';
import type { KnownFields } from '@parapet/platform-server/hunt/read-query';
import type { View } from '../../data/details/view';
import { COMMON_FIELDS } from '../../data/events/common-fields';
import { commonOf, logNameOf, timestampOf } from '../../data/events/record';
import type { LogRecord, Logged } from '../../data/events/record';
import { sharedCache } from '../../data/shared-cache';
import { perRecord } from '../events/tenant-log';

const valuesOf = sharedCache((record: LogRecord): Fields => ({
  ...record.fields,
  ...commonOf(record),
}));

/** Asks something of each event as a query sees it. `names` are the fields that it reads. */
export function asking<Answer>(view: View, names: unknown[], ask: (fields: Fields) => Answer) {
  if (!names.includes(TIMESTAMP) && !names.includes(MILLISECONDS)) {
    return perRecord((record) => ask(valuesOf(record)));
  }
  return ({ record, ago }: Logged) => {
    const time = view.millis(ago);
    return ask(searchable(valuesOf(record), timestampOf(time, ago), time));
  };
}

export const foundEvent = (view: View, { id, ago, record, step }: Logged): FoundEvent => ({
  time: timestampOf(view.millis(ago), ago),
  id,
  log: logNameOf(record),
  description: record.description ?? step.description,
  common: commonOf(record),
  fields: record.fields,
});

export const knownFields = sharedCache((events: readonly Logged[]): KnownFields => {
  const occurring = new Set(events.length > 0 ? [TIMESTAMP] : []);
  for (const record of new Set(events.map((event) => event.record))) {
    for (const name of Object.keys(valuesOf(record))) occurring.add(name);
  }
  const common = new Set<string>([TIMESTAMP, ...COMMON_FIELDS]);
  return [...new Set([...common, ...occurring])]
    .sort()
    .map((name) => ({ name, common: common.has(name), occurs: occurring.has(name) }));
});
