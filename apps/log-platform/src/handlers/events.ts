import { notFound } from '@parapet/platform-server/errors';
import { findAlert } from '../alerts/alert-rows';
import { alertEvents } from '../alerts/describe-alert';
import { eventRecord } from '../events/event-record';
import type { HandlerGroup } from './types';

export const eventHandlers = {
  async listAlertEvents({ path, query: { offset = 0, limit = 50 }, workspace }) {
    const alert = await findAlert(workspace.db, path.id);
    const { lines, total } = await alertEvents(workspace, alert, offset, limit);
    return { items: lines, total };
  },

  async getEvent({ path, workspace }) {
    const record = await eventRecord(workspace, path.eventId);
    if (!record) throw notFound('event', path.eventId);
    return record;
  },
} satisfies HandlerGroup;
