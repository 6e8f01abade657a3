import type { Exception } from '@parapet/detection/exceptions/exception';
import { exceptionEntry, EXCEPTIONS_APPLIED } from '@parapet/platform-server/exceptions/describe';
import {
  readInput,
  requireRoom,
  type SavedException,
} from '@parapet/platform-server/exceptions/read-input';
import type { AlertRecord } from '../../data/entries';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { casesOf } from '../cases/state';
import { draftException } from './draft';
import { screenAlerts } from './matches';

const TUNED_RULE = 'System service discovery';
const CANDIDATES = 5;

/** Whether an alert stays, whatever hides its matches. */
export function isKeptIn(tenant: Tenant) {
  const inCases = new Set([...casesOf(tenant).byId.values()].flatMap(({ alertIds }) => alertIds));
  return (alert: AlertRecord) => inCases.has(alert.id) || tenant.catalog.alerts.isTouched(alert);
}

/** One for an alert that was closed. It covers no untouched one, so the queue starts whole. */
function seeded(tenant: Tenant): SavedException[] {
  const { catalog } = tenant;
  const closed = catalog.alerts.all().filter((a) => a.name === TUNED_RULE && a.status === 'closed');
  for (const alert of closed.slice(0, CANDIDATES)) {
    const { rules, logSource, conditions } = draftException(tenant, alert);
    if (conditions.length === 0) continue;
    const input = {
      title: 'Service inventory',
      reason: 'The inventory script lists the services of this host.',
      scope: { ruleIds: rules.map(({ id }) => id), logSource, conditions },
    };
    const own = { id: '5d1e0c6a-84b7-4c39-9f52-7a0b3e6d21c8', author: 'Security operations' };
    const exception = { ...readInput(input, own), savedAt: catalog.view.millis(alert.ago) };
    const hit = screenAlerts(tenant, [exception]).filter(({ hidden }) => hidden.length > 0);
    if (hit.every((each) => catalog.alerts.isTouched(each.alert))) return [exception];
  }
  return [];
}

export const exceptionsOf = defineTenantState((tenant) => ({
  saved: seeded(tenant),
  made: 0,
}));

export function changeExceptions(tenant: Tenant, save: Exception[], remove: Exception[] = []) {
  const { catalog, world } = tenant;
  const state = exceptionsOf(tenant);
  requireRoom(state.saved, save);
  const gone = new Set([...save, ...remove].map(({ id }) => id));
  const saved = [
    ...state.saved.filter(({ id }) => !gone.has(id)),
    ...save.map((each) => ({ ...each, savedAt: world.clock.now() })),
  ];
  const isKept = isKeptIn(tenant);
  const covered = screenAlerts(tenant, saved).filter(
    (each) => each.isCovered && !isKept(each.alert),
  );

  const earlier = ({ id }: Exception) => state.saved.find((each) => each.id === id);
  for (const each of save) tenant.audit(exceptionEntry(earlier(each), each));
  for (const each of remove) tenant.audit(exceptionEntry(each, undefined));
  state.saved = saved;
  catalog.alerts.hide(covered.map(({ alert }) => alert.id));
  tenant.relay(EXCEPTIONS_APPLIED);
}
