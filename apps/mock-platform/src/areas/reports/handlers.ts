import { reportHandlersOver } from '@parapet/platform-server/reports/handlers';
import type { Tenant } from '../../world/tenant';
import { summariseAlert } from '../alerts/evidence';
import { caseDesk } from '../cases/handlers';
import { evidenceOf } from './evidence';
import { findIncidents, holdsOn } from './findings';

export const reportHandlers = reportHandlersOver<{ tenant: Tenant }>(({ tenant }) => ({
  cases: caseDesk({ tenant }),
  findings: (period) => findIncidents(tenant, period),
  holdsOn: (alertIds) => holdsOn(tenant, alertIds),
  evidence: () => evidenceOf(tenant),

  handled: ({ first, last }) =>
    tenant.catalog.alerts.all().flatMap((alert) => {
      const row = summariseAlert(tenant, alert);
      const { id, name, score, severity, level, owner, verdict, closedAt = -1, closedBy } = row;
      const isClosed = row.status === 'closed';
      if (isClosed && (closedAt < first || closedAt > last)) return [];
      return {
        ...{ name, score, severity, level, owner, isClosed, verdict, closedBy },
        ...{ reason: row.verdictReason, count: 1 },
        examples: [{ id, subject: row.mainObject?.name }],
      };
    }),
}));
