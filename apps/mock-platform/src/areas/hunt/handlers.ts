import type { QueryParams, Schemas } from '@parapet/api-contract';
import { fieldsOf, testsOf } from '@parapet/detection/filter/filter';
import { answersTo } from '@parapet/detection/query/searchable';
import { LEVELS } from '@parapet/detection/rule';
import { eventExportEntry, eventDownload } from '@parapet/platform-server/hunt/export';
import { huntRow } from '@parapet/platform-server/hunt/found-event';
import { addToHistogram, emptyHistogram } from '@parapet/platform-server/hunt/histogram';
import { readFieldNames, readQuery } from '@parapet/platform-server/hunt/read-query';
import type { View } from '../../data/details/view';
import type { Logged } from '../../data/events/record';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';
import { logOf } from '../events/tenant-log';
import { importsOf } from '../sources/imports';
import type { HandlerGroup } from '../types';
import { countBy } from './count-by';
import { asking, foundEvent, knownFields } from './events';

const EXPORTED_AT_ONCE = 1000;

function hunt(tenant: Tenant, query: QueryParams<'huntEvents'>) {
  const { catalog } = tenant;
  const events = logOf(catalog);
  const known = knownFields(events);
  const { filter, absentFields } = readQuery(known, query.q);
  const inPeriod = catalog.inPeriod(query);
  const within = events.filter(({ ago }) => inPeriod(ago));
  const isMatch = asking(catalog.view, testsOf(filter).flatMap(fieldsOf), (fields) =>
    answersTo(filter, fields),
  );
  const matches = within.filter(isMatch);
  const others = matches.length === 0 ? events.filter(isMatch) : [];
  const spanOf = (some: Logged[]) => {
    const [last, first] = [some[0], some.at(-1)];
    const { millis } = catalog.view;
    return first && last && { firstEvent: millis(first.ago), lastEvent: millis(last.ago) };
  };
  const otherSpan = spanOf(others);
  const searched: Schemas['Searched'] = {
    events: within.length,
    ...spanOf(within),
    otherTimes: otherSpan && { matches: others.length, ...otherSpan },
    absentFields: absentFields.length > 0 ? absentFields : undefined,
    importing: importsOf(tenant).isRunning || undefined,
  };
  return { known, searched, matches: query.order === 'asc' ? matches.reverse() : matches };
}

export function countMatches(tenant: Tenant, query: QueryParams<'countEvents'>) {
  const { matches, searched, known } = hunt(tenant, query);
  const columns = readFieldNames(known, query.by);
  return { groups: countBy(tenant.catalog.view, matches, columns, query.order), searched };
}

function* inBatches(view: View, events: Logged[]) {
  for (let at = 0; at < events.length; at += EXPORTED_AT_ONCE) {
    yield events.slice(at, at + EXPORTED_AT_ONCE).map((event) => foundEvent(view, event));
  }
}

export const huntHandlers = {
  huntEvents({ query, tenant }) {
    const { offset = 0, limit = 50 } = query;
    const { view } = tenant.catalog;
    const { matches, searched } = hunt(tenant, query);
    const histogram = emptyHistogram(query, searched);
    for (const { ago } of matches) addToHistogram(histogram, view.millis(ago));
    const records = eventsOf(tenant.catalog);
    const items = matches.slice(offset, offset + limit).map((event) => {
      const levels = records.matchesOf(event.id).map(({ rule }) => rule.level);
      const level = LEVELS.findLast((each) => levels.includes(each));
      return { ...huntRow(foundEvent(view, event), view.millis(event.ago)), level };
    });
    return { items, total: matches.length, searched, histogram };
  },

  countEvents({ query, tenant }) {
    const { offset = 0, limit = 50 } = query;
    const { groups, searched } = countMatches(tenant, query);
    return { items: groups.slice(offset, offset + limit), total: groups.length, searched };
  },

  listEventFields: ({ tenant: { catalog } }) => ({ fields: knownFields(logOf(catalog)) }),

  exportEvents({ query, tenant }) {
    const { matches, known } = hunt(tenant, query);
    const columns = query.columns && readFieldNames(known, query.columns);
    tenant.audit(eventExportEntry(query));
    return eventDownload(inBatches(tenant.catalog.view, matches), query.format, columns);
  },
} satisfies HandlerGroup;
