import { notFound } from '@parapet/platform-server/errors';
import type { HandlerGroup } from '../types';

export const eventHandlers = {
  listAlertEvents({ path, query: { offset = 0, limit = 50 }, tenant: { catalog } }) {
    const events = catalog.events.ofAlert(catalog.alerts.get(path.id));
    return { items: events.slice(offset, offset + limit), total: events.length };
  },

  getEvent({ path, tenant: { catalog } }) {
    const event = catalog.events.find(path.eventId);
    if (!event) throw notFound('event', path.eventId);
    return event;
  },
} satisfies HandlerGroup;
