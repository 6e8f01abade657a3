import { retryKeyOf } from '@parapet/platform-server/api/retries';
import { alertHistogram, listAlerts } from '../alerts/alert-list';
import { findAlert, type AlertRow } from '../alerts/alert-rows';
import { describeAlert } from '../alerts/describe-alert';
import { readMatching } from '../alerts/matching';
import { addNote, changeAlert } from '../alerts/triage';
import { listOwners } from '../identity/owners';
import type { Platform } from '../platform';
import type { HandlerGroup } from './types';

function announce({ events, workspace }: Platform, alert: AlertRow) {
  const data = { id: alert.id };
  events.emit('event', { app: 'workbench', type: 'alert', subtype: 'updated', data });
  return describeAlert(workspace, alert);
}

export const alertHandlers = {
  listAlerts: (call) =>
    readMatching(call, call.query, (sql, matching) => listAlerts(sql, matching, call.query)),

  getAlertHistogram: (call) =>
    readMatching(call, call.query, (sql, matching) => alertHistogram(sql, matching, call.query)),

  getAlert: async ({ path, workspace }) =>
    describeAlert(workspace, await findAlert(workspace.db, path.id)),

  listAlertOwners: async ({ workspace, user }) => ({ items: await listOwners(workspace.db, user) }),

  updateAlert: async ({ path, body, platform, workspace, user }) =>
    announce(platform, await changeAlert(workspace, user, path.id, body)),

  addAlertNote: async ({ path, body, headers, platform, workspace, user }) =>
    announce(platform, await addNote(workspace, user, path.id, body.text, retryKeyOf(headers))),
} satisfies HandlerGroup;
