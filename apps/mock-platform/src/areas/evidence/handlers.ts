import type { Schemas } from '@parapet/api-contract';
import { eventsOf } from '../events/records';
import { searchText } from '../events/search-text';
import type { HandlerGroup } from '../types';

type Line = Schemas['AlertEvent'];

const MOST_LISTED = 200;

const page = (events: Line[], { offset = 0, limit = 50 }) => ({
  items: events.slice(offset, offset + limit),
  total: events.length,
});

/** The objects of one kind in some events, which come the newest first. */
function sightings(events: Line[], kind: Schemas['ObjectKind']) {
  const seen = new Map<string, Schemas['Sighting']>();
  for (const { time, objects } of events) {
    for (const object of objects.filter((each) => each.kind === kind)) {
      const { lastSeen = time, eventCount = 0 } = seen.get(object.id) ?? {};
      seen.set(object.id, { object, firstSeen: time, lastSeen, eventCount: eventCount + 1 });
    }
  }
  return [...seen.values()];
}

export const evidenceHandlers = {
  getObjectEvidence({ body: { kind, id }, tenant: { catalog } }) {
    const entry = catalog.get(kind, id);
    const events = eventsOf(catalog).about(entry);
    const isHost = kind === 'host';
    const items = sightings(events, isHost ? 'user' : 'host');
    const logs = isHost ? [...new Set(events.flatMap(({ log }) => log?.split(' ')[0] ?? []))] : [];
    const tie = { items: items.slice(0, MOST_LISTED), total: items.length };
    return {
      object: catalog.view.ref(entry),
      eventCount: events.length,
      firstSeen: events.at(-1)?.time,
      lastSeen: events[0]?.time,
      facts: logs.length > 0 ? [{ name: 'logs', values: logs, total: logs.length }] : [],
      ties: items.length > 0 ? [{ relation: isHost ? 'users' : 'hosts', ...tie }] : [],
    };
  },

  listObjectEvents: ({ body, query, tenant: { catalog } }) =>
    page(eventsOf(catalog).about(catalog.get(body.kind, body.id)), query),

  searchEventText: ({ query, tenant: { catalog } }) => searchText(catalog, query),
} satisfies HandlerGroup;
