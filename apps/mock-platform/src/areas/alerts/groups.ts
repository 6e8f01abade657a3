import type { Schemas } from '@parapet/api-contract';
import type { AlertFact } from '@parapet/detection/query/alert-fields';
import { listPage } from '@parapet/platform-server/list-page';
import { listFacts } from '@parapet/platform-server/triage/query';
import { logOf } from '../events/tenant-log';
import { knownFields } from '../hunt/events';
import type { HandlerGroup } from '../types';
import { summariseAlert } from './evidence';
import { valuesOfFact } from './facts';
import { sorted } from './list';
import { groupValuesOf, matching } from './matching';

export const alertGroupHandlers = {
  listAlertGroups({ query, tenant }) {
    const { by, sort = 'score', order = 'desc', offset, limit } = query;
    const { catalog } = tenant;
    const groups = new Map<string, Schemas['AlertGroup']>();
    // The worst first, so that the first of each group gives it its score.
    for (const alert of sorted(catalog, matching(tenant, query), {})) {
      for (const value of groupValuesOf(alert, by)) {
        let group = groups.get(value);
        if (!group) {
          const { score, severity, level } = summariseAlert(tenant, alert);
          const name = by === 'rule' ? alert.name : value || undefined;
          group = {
            id: `${by}:${value}`,
            name,
            score,
            severity,
            level,
            count: 0,
            open: 0,
            lastSeen: 0,
          };
          groups.set(value, group);
        }
        group.count += 1;
        group.open += Number(alert.status !== 'closed');
        group.lastSeen = Math.max(group.lastSeen, catalog.view.millis(alert.ago));
      }
    }
    const largestFirst = [...groups.values()].sort((a, b) => b.count - a.count);
    const page = listPage(largestFirst, { sort, order, offset, limit }, () => []);
    return { ...page, asOf: catalog.alerts.revision };
  },

  listAlertFields({ tenant: { catalog } }) {
    const alerts = catalog.alerts.all();
    const valuesOf = (fact: AlertFact) =>
      alerts.flatMap((alert) => valuesOfFact(catalog, alert, fact));
    const facts = listFacts({
      rule: alerts.map(({ name }) => name),
      owner: alerts.flatMap(({ owner }) => owner?.name ?? []),
      technique: valuesOf('technique'),
      tactic: valuesOf('tactic'),
      host: valuesOf('host'),
      user: valuesOf('user'),
    });
    return { facts, fields: knownFields(logOf(catalog)) };
  },
} satisfies HandlerGroup;
