import { notFound } from '@parapet/platform-server/errors';
import type { HandlerGroup } from '../types';
import { eventsOf } from './records';

export const eventHandlers = {
  listAlertEvents({ path, query: { offset = 0, limit = 50 }, tenant: { catalog } }) {
    const events = eventsOf(catalog).ofAlert(catalog.alerts.get(path.id));
    return { items: events.slice(offset, offset + limit), total: events.length };
  },

  getEvent({ path, tenant: { catalog } }) {
    const event = eventsOf(catalog).find(path.eventId);
    if (!event) throw notFound('event', path.eventId);
    return event;
  },
} satisfies HandlerGroup;
