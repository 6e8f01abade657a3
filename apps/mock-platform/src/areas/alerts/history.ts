import type { Schemas } from '@parapet/api-contract';
import { auditEntryOf, type Standing, type Step } from '@parapet/platform-server/triage/plan';
import { shownState, triagedOf, VERDICTS } from '@parapet/platform-server/triage/state';
import type { AlertRecord } from '../../data/entries';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { summariseAlert } from './evidence';
import { kindOf, matchCountOf } from './facts';

type History = Schemas['AlertHistory'];

const CHANGES_PER_ALERT = 200;
const VERDICTS_SHOWN = 5;

const historiesOf = defineTenantState(() => new Map<string, History['changes']>());

export const authorIn = ({ person, world }: Tenant) => ({
  name: person.account.displayName,
  time: world.clock.now(),
});

export const standingOf = ({ catalog }: Tenant, alert: AlertRecord): Standing => ({
  ...catalog.alerts.stateOf(alert),
  id: alert.id,
  version: alert.version,
  matchCount: matchCountOf(alert),
});

/** An alert that came closed has that one change behind it. */
function changesOf(tenant: Tenant, alert: AlertRecord): History['changes'] {
  const state = tenant.catalog.alerts.stateOf(alert);
  const { closedAt: time, closedBy: actor } = state;
  const closing = time && actor && { time, actor, after: shownState(state) };
  return (
    historiesOf(tenant).get(alert.id) ??
    (closing ? [{ ...closing, before: { status: 'new' } }] : [])
  );
}

export function saveSteps(tenant: Tenant, steps: Step[], isUndo = false) {
  if (steps.length === 0) return;
  const { alerts } = tenant.catalog;
  const { name: actor, time } = authorIn(tenant);
  for (const { alert, after } of steps) {
    const record = alerts.get(alert.id);
    const change = { time, actor, before: shownState(alert), after: shownState(after), isUndo };
    const changes = [...changesOf(tenant, record), change].slice(-CHANGES_PER_ALERT);
    historiesOf(tenant).set(alert.id, changes);
    alerts.save({ ...record, ...triagedOf(after), version: record.version + 1 });
  }
  tenant.audit(auditEntryOf(steps, isUndo));
  // Without an id, the news is about any alert.
  const data = { id: steps.length === 1 ? steps[0]?.alert.id : undefined };
  tenant.relay({ app: 'workbench', type: 'alert', subtype: 'updated', data });
}

export function historyOf(tenant: Tenant, alert: AlertRecord): History {
  const { alerts } = tenant.catalog;
  const judged = alerts
    .all()
    .filter((other) => other.id !== alert.id && kindOf(other) === kindOf(alert))
    .map((other) => ({ other, ...alerts.stateOf(other) }))
    .filter(({ verdict }) => verdict);
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: judged.filter((each) => each.verdict === verdict).length,
  }));
  const isAlike = (other: AlertRecord) => Number(other.objects[0] === alert.objects[0]);
  judged.sort(
    (a, b) => isAlike(b.other) - isAlike(a.other) || (b.closedAt ?? 0) - (a.closedAt ?? 0),
  );
  return {
    changes: changesOf(tenant, alert),
    earlier: {
      counts: counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
      latest: judged.slice(0, VERDICTS_SHOWN).map(({ other }) => summariseAlert(tenant, other)),
    },
  };
}
