import type { QueryParams, Schemas } from '@parapet/api-contract';
import { answersTo } from '@parapet/detection/query/searchable';
import { eventDownload } from '@parapet/platform-server/hunt/export';
import { huntRow } from '@parapet/platform-server/hunt/found-event';
import { addToHistogram, emptyHistogram } from '@parapet/platform-server/hunt/histogram';
import { readFieldNames, readQuery } from '@parapet/platform-server/hunt/read-query';
import type { Catalog } from '../../world/catalog/catalog';
import type { HandlerGroup } from '../types';
import { countBy } from './count-by';
import { allEvents, knownFields, type HuntedEvent } from './events';

function hunt(catalog: Catalog, query: QueryParams<'huntEvents'>) {
  const events = allEvents(catalog);
  const known = knownFields(events);
  const { filter, absentFields } = readQuery(known, query.q);
  const inPeriod = catalog.inPeriod(query);
  const within = events.filter(({ time }) => inPeriod(catalog.view.epochMs - time));
  const matching = (some: HuntedEvent[]) =>
    some.filter((each) => answersTo(filter, each.searchable));
  const matches = matching(within);
  const others = matches.length === 0 ? matching(events) : [];
  const [last, first] = [others[0], others.at(-1)];
  const searched: Schemas['Searched'] = {
    events: within.length,
    firstEvent: within.at(-1)?.time,
    lastEvent: within[0]?.time,
    otherTimes: first &&
      last && { matches: others.length, firstEvent: first.time, lastEvent: last.time },
    absentFields: absentFields.length > 0 ? absentFields : undefined,
  };
  return { known, searched, matches: query.order === 'asc' ? matches.reverse() : matches };
}

export const huntHandlers = {
  huntEvents({ query, tenant: { catalog } }) {
    const { offset = 0, limit = 50 } = query;
    const { matches, searched } = hunt(catalog, query);
    const histogram = emptyHistogram(query, searched);
    for (const { time } of matches) addToHistogram(histogram, time);
    const items = matches
      .slice(offset, offset + limit)
      .map(({ found, time, level }) => ({ ...huntRow(found, time), level }));
    return { items, total: matches.length, searched, histogram };
  },

  countEvents({ query, tenant: { catalog } }) {
    const { offset = 0, limit = 50 } = query;
    const { matches, searched, known } = hunt(catalog, query);
    const groups = countBy(matches, readFieldNames(known, query.by), query.order);
    return { items: groups.slice(offset, offset + limit), total: groups.length, searched };
  },

  listEventFields: ({ tenant: { catalog } }) => ({ fields: knownFields(allEvents(catalog)) }),

  exportEvents({ query, tenant: { catalog } }) {
    const { matches, known } = hunt(catalog, query);
    const columns = query.columns && readFieldNames(known, query.columns);
    return eventDownload([matches.map(({ found }) => found)], query.format, columns);
  },
} satisfies HandlerGroup;
