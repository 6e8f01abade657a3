import { reportHandlersOver } from '@parapet/platform-server/reports/handlers';
import { findIncidents, holdsOn } from '../incidents/findings';
import { evidenceIn } from '../reports/evidence';
import { handledAlerts } from '../reports/handled-alerts';
import { caseDesk } from './cases';
import type { Context } from './types';

export const reportHandlers = reportHandlersOver<Context>((call) => ({
  cases: caseDesk(call),
  findings: (period) => findIncidents(call.platform, period),
  holdsOn: (alertIds) => holdsOn(call.workspace.db, alertIds),
  evidence: () => evidenceIn(call.platform),
  handled: (bounds) => handledAlerts(call.workspace.db, bounds),
}));
