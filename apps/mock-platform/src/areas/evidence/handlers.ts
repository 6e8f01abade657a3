import type { Schemas } from '@parapet/api-contract';
import { eventsOf } from '../events/records';
import { searchText } from '../events/search-text';
import type { HandlerGroup } from '../types';
import { activityOf } from './activity';

type Line = Schemas['AlertEvent'];

const page = (events: Line[], { offset = 0, limit = 50 }) => ({
  items: events.slice(offset, offset + limit),
  total: events.length,
});

export const evidenceHandlers = {
  getObjectEvidence({ body: { kind, id }, tenant: { catalog } }) {
    const entry = catalog.get(kind, id);
    const events = eventsOf(catalog).about(entry);
    const isHost = kind === 'host';
    const logs = isHost ? [...new Set(events.flatMap(({ log }) => log?.split(' ')[0] ?? []))] : [];
    return {
      object: catalog.view.ref(entry),
      eventCount: events.length,
      firstSeen: events.at(-1)?.time,
      lastSeen: events[0]?.time,
      facts: logs.length > 0 ? [{ name: 'logs', values: logs, total: logs.length }] : [],
      ...activityOf(kind, events).counts,
    };
  },

  listObjectEvents({ body: { kind, id, part }, query, tenant: { catalog } }) {
    const events = eventsOf(catalog).about(catalog.get(kind, id));
    return page(part ? (activityOf(kind, events).parts.get(part) ?? []) : events, query);
  },

  searchEventText: ({ query, tenant: { catalog } }) => searchText(catalog, query),
} satisfies HandlerGroup;
