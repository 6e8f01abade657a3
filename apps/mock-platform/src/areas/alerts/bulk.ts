import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import {
  checkTriage,
  planSteps,
  planUndo,
  requireNoMore,
  type Plan,
  type Step,
} from '@parapet/platform-server/triage/plan';
import { applyChange } from '@parapet/platform-server/triage/state';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { summariseAlert } from './evidence';
import { authorIn, historyOf, saveSteps, standingOf } from './history';
import { sorted } from './list';
import { matching } from './matching';
import { readChange } from './triage';

type Result = Schemas['TriageResult'];

const CHANGES_KEPT = 200;

const changesOf = defineTenantState(() => ({
  made: 0,
  byId: new Map<string, { steps: Step[]; undone?: Result }>(),
}));

const finder = (tenant: Tenant) => (id: string) => {
  const alert = tenant.catalog.alerts.find(id);
  return alert && standingOf(tenant, alert);
};

function seenAlerts(tenant: Tenant, asked: Schemas['MatchingAlerts']) {
  const { catalog } = tenant;
  const except = new Set(asked.except);
  const seen = matching(tenant, asked).filter(
    (alert) => catalog.alerts.revisionOf(alert) <= asked.asOf && !except.has(alert.id),
  );
  requireNoMore(seen.length, asked);
  return sorted(catalog, seen, {}).map(({ id, version }) => ({ id, version }));
}

const resultOf = (tenant: Tenant, { counts, shownIds }: Plan): Result => ({
  ...counts,
  items: shownIds.map((id) => summariseAlert(tenant, tenant.catalog.alerts.get(id))),
});

export const triageHandlers = {
  getAlertHistory: ({ path, tenant }) => historyOf(tenant, tenant.catalog.alerts.get(path.id)),

  resolveAlertSelection: ({ body, tenant }) => ({
    ids: seenAlerts(tenant, body).map(({ id }) => id),
  }),

  triageAlerts({ body, tenant }) {
    checkTriage(body);
    const [change, by] = [readChange(tenant, body.change), authorIn(tenant)];
    const plan = planSteps(
      body.matching ? seenAlerts(tenant, body.matching) : (body.alerts ?? []),
      finder(tenant),
      (alert) => applyChange(alert, change, by),
      body.matching?.count,
    );
    saveSteps(tenant, plan.steps);
    if (plan.steps.length === 0) return resultOf(tenant, plan);

    const changes = changesOf(tenant);
    const changeId = `change-${++changes.made}`;
    changes.byId.set(changeId, { steps: plan.steps });
    changes.byId.delete(`change-${changes.made - CHANGES_KEPT}`);
    return { changeId, ...resultOf(tenant, plan) };
  },

  undoTriage({ path, tenant }) {
    const change = changesOf(tenant).byId.get(path.id);
    if (!change) throw notFound('change', path.id);
    if (change.undone) return change.undone;
    const plan = planUndo(change.steps, finder(tenant));
    saveSteps(tenant, plan.steps, true);
    return (change.undone = resultOf(tenant, plan));
  },
} satisfies HandlerGroup;
