import { refuse } from '@parapet/platform-server/causes';
import { badRequest, HttpError } from '@parapet/platform-server/errors';
import { hasRight } from '@parapet/platform-server/rights';
import { describeChanges } from '@parapet/platform-server/changes';
import { ANALYSTS } from '../../data/vocabulary/company';
import type { Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { describeAlert, summariseAlert } from './evidence';

const CHANGED_MEANWHILE = 409001;
const GAINED_MATCHES = 409002;
const NOTES_PER_ALERT = 200;

const ownersIn = (tenant: Tenant) => [
  ...tenant.people
    .filter(({ account }) => hasRight(account.rights, 'workbench.edit'))
    .map(({ account }) => ({ id: account.userName, name: account.displayName })),
  ...ANALYSTS,
];

export function findOwner(tenant: Tenant, ownerId: string) {
  const owner = ownersIn(tenant).find(({ id }) => id === ownerId);
  if (!owner)
    throw badRequest(`ownerId ${JSON.stringify(ownerId)} is not someone who can own an alert.`);
  return owner;
}

function announce(tenant: Tenant, id: string, action: string, detail?: string) {
  tenant.audit({ action, target: id, detail });
  tenant.relay({ app: 'workbench', type: 'alert', subtype: 'updated', data: { id } });
}

export const alertHandlers = {
  getAlert: ({ path, tenant }) => describeAlert(tenant, tenant.catalog.alerts.get(path.id)),

  listAlertOwners: ({ tenant }) => ({ items: ownersIn(tenant) }),

  updateAlert({ path, body, tenant }) {
    const { alerts } = tenant.catalog;
    const alert = alerts.get(path.id);
    if (body.version !== alert.version) {
      throw new HttpError(
        409,
        CHANGED_MEANWHILE,
        `${alert.id} is at version ${alert.version}, not ${body.version}: someone else changed it.`,
      );
    }
    const { status = alert.status, ownerId } = body;
    const { matchCount = 0 } = summariseAlert(tenant, alert);
    if (body.status === 'closed' && matchCount > (body.matchCount ?? Infinity)) {
      throw new HttpError(
        409,
        GAINED_MATCHES,
        `${alert.id} has ${matchCount} matches, not ${body.matchCount}: it has gained some.`,
      );
    }
    const owner =
      ownerId === undefined ? alert.owner : ownerId === null ? null : findOwner(tenant, ownerId);
    if (status === alert.status && owner?.id === alert.owner?.id)
      return describeAlert(tenant, alert);
    const saved = alerts.save({ ...alert, status, owner, version: alert.version + 1 });
    const detail = describeChanges({
      Status: [alert.status.replace('_', ' '), status.replace('_', ' ')],
      Owner: [alert.owner?.name, owner?.name],
    });
    announce(tenant, alert.id, 'Changed an alert', detail);
    return describeAlert(tenant, saved);
  },

  addAlertNote({ path, body, world, tenant }) {
    const { alerts, view } = tenant.catalog;
    const alert = alerts.get(path.id);
    const text = body.text.trim();
    if (!text) throw badRequest('text must not be blank.');
    if (alert.notes.length >= NOTES_PER_ALERT)
      throw refuse(`An alert holds ${NOTES_PER_ALERT} notes at most.`, {
        reason: 'full',
        limit: NOTES_PER_ALERT,
      });
    const note = {
      author: tenant.person.account.displayName,
      ago: view.epochMs - world.clock.now(),
      text,
    };
    const saved = alerts.save({ ...alert, notes: [...alert.notes, note] });
    announce(tenant, alert.id, 'Added a note to an alert');
    return describeAlert(tenant, saved);
  },
} satisfies HandlerGroup;
