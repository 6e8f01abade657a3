import { refuse } from '@parapet/platform-server/causes';
import type { CaseStore, Holding } from '@parapet/platform-server/cases/store';
import { LIMITS } from '../../data/limits';
import type { Tenant } from '../../world/tenant';
import { summariseAlert } from '../alerts/evidence';
import { findOwner } from '../alerts/triage';
import { alertsIn, caseEvidence } from './evidence';
import type { HeldCase } from './samples';
import { casesOf } from './state';

export function caseStore(tenant: Tenant): CaseStore {
  const cases = casesOf(tenant);
  const { byId } = cases;
  const { userName, displayName } = tenant.person.account;
  const evidence = caseEvidence(tenant);
  const held = (id: string) => byId.get(id) as HeldCase;

  const rowsOf = (id: string) =>
    alertsIn(tenant, id)
      .map((alert) => summariseAlert(tenant, alert))
      .sort((a, b) => b.score - a.score || a.firstSeen - b.firstSeen);

  const holds = ({ record, alertIds }: HeldCase, wanted: Holding) =>
    (!wanted.id || record.id === wanted.id) &&
    (!wanted.alertId || alertIds.includes(wanted.alertId)) &&
    (!wanted.eventId || record.pins.some(({ eventId }) => eventId === wanted.eventId)) &&
    (!wanted.objectKey || record.objects.some(({ id }) => id === wanted.objectKey)) &&
    (!wanted.sourceIds || evidence.cites(record.id, wanted.sourceIds));

  function summarise({ record }: HeldCase) {
    const { id, name, description, status, owner, author, tasks } = record;
    const { createdAt, updatedAt, closedAt, closedBy } = record;
    const alerts = rowsOf(id);
    const [worst] = alerts;
    return {
      ...{ id, name, description, status, owner, author, createdAt, updatedAt, closedAt, closedBy },
      ...{ score: worst?.score, severity: worst?.severity, level: worst?.level },
      firstSeen: worst && Math.min(...alerts.map(({ firstSeen }) => firstSeen)),
      lastSeen: worst && Math.max(...alerts.map(({ lastSeen }) => lastSeen)),
      alertCount: alerts.length,
      openAlertCount: alerts.filter((alert) => alert.status !== 'closed').length,
      taskCount: tasks.length,
      openTaskCount: tasks.filter(({ done }) => !done).length,
    };
  }

  return {
    ...evidence.store,
    user: { id: userName, name: displayName },
    now: tenant.world.clock.now(),
    findOwner: (id) => findOwner(tenant, id),
    audit: (entry) => tenant.audit(entry),

    list: (wanted) => [...byId.values()].filter((each) => holds(each, wanted)).map(summarise),
    find: (id) => byId.get(id)?.record,
    save: (record) =>
      void byId.set(record.id, { alertIds: [], history: [], ...byId.get(record.id), record }),
    remove: (id) => void byId.delete(id),

    nextNumber() {
      if (byId.size < LIMITS.cases) return ++cases.opened;
      const message = `The mock platform holds ${LIMITS.cases} cases at most.`;
      throw refuse(message, { reason: 'full', limit: LIMITS.cases });
    },

    sharing: (id) =>
      [...byId.values()].flatMap(({ record: other }) =>
        other.id === id
          ? []
          : other.objects.map((kept) => ({ id: other.id, name: other.name, objectKey: kept.id })),
      ),

    resolveAlerts: (ids) =>
      new Map(ids.filter((id) => tenant.catalog.alerts.find(id)).map((id) => [id, id])),
    alertIds: (id) => alertsIn(tenant, id).map((alert) => alert.id),
    addAlerts: (id, added) => void held(id).alertIds.push(...added),
    removeAlerts(id, removed) {
      const gone = new Set(removed);
      held(id).alertIds = held(id).alertIds.filter((alertId) => !gone.has(alertId));
    },
    alerts: (id, { offset, limit }) => rowsOf(id).slice(offset, offset + limit),

    record(id, change) {
      const { history } = held(id);
      history.push({ id: String(Number(history.at(-1)?.id ?? 0) + 1), ...change });
      if (history.length > LIMITS.auditEntries) history.shift();
    },
    history(id, { offset, limit }) {
      const { history } = held(id);
      return { items: history.toReversed().slice(offset, offset + limit), total: history.length };
    },
  };
}
