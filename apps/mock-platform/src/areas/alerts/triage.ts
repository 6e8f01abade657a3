import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { badRequest } from '@parapet/platform-server/errors';
import { hasRight } from '@parapet/platform-server/rights';
import { requireAsSeen } from '@parapet/platform-server/triage/plan';
import { applyChange, checkChange, isSameState } from '@parapet/platform-server/triage/state';
import { ANALYSTS } from '../../data/vocabulary/company';
import type { Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { describeAlert } from './evidence';
import { authorIn, saveSteps, standingOf } from './history';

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

export function readChange(tenant: Tenant, change: Schemas['AlertChange']) {
  const { status, verdict, reason, ownerId } = change;
  const owner = typeof ownerId === 'string' ? findOwner(tenant, ownerId) : ownerId;
  return { status, verdict, reason, owner };
}

export function addNote(tenant: Tenant, id: string, typed: string) {
  const { alerts, view } = tenant.catalog;
  const alert = alerts.get(id);
  const text = typed.trim();
  if (!text) throw badRequest('text must not be blank.');
  if (alert.notes.length >= NOTES_PER_ALERT)
    throw refuse(`An alert holds ${NOTES_PER_ALERT} notes at most.`, {
      reason: 'full',
      limit: NOTES_PER_ALERT,
    });
  const note = {
    author: tenant.person.account.displayName,
    ago: view.epochMs - tenant.world.clock.now(),
    text,
  };
  const saved = alerts.save({ ...alert, notes: [...alert.notes, note] });
  tenant.audit({ action: 'Added a note to an alert', target: alert.id });
  tenant.relay({ app: 'workbench', type: 'alert', subtype: 'updated', data: { id: alert.id } });
  return saved;
}

export const alertHandlers = {
  getAlert: ({ path, tenant }) => describeAlert(tenant, tenant.catalog.alerts.get(path.id)),

  listAlertOwners: ({ tenant }) => ({ items: ownersIn(tenant) }),

  updateAlert({ path, body, tenant }) {
    const { alerts } = tenant.catalog;
    const alert = standingOf(tenant, alerts.get(path.id));
    checkChange(body);
    const after = applyChange(alert, readChange(tenant, body), authorIn(tenant));
    requireAsSeen(alert, body, after);
    if (!isSameState(alert, after)) saveSteps(tenant, [{ alert, after }]);
    return describeAlert(tenant, alerts.get(path.id));
  },

  addAlertNote: ({ path, body, tenant }) =>
    describeAlert(tenant, addNote(tenant, path.id, body.text)),
} satisfies HandlerGroup;
