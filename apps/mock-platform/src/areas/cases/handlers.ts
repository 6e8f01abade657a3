import { caseHandlersOver } from '@parapet/platform-server/cases/handlers';
import { Mutex } from 'async-mutex';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { caseStore } from './store';

const lockOf = defineTenantState(() => new Mutex());

export const caseHandlers = caseHandlersOver<{ tenant: Tenant }>(({ tenant }) => ({
  read: (work) => work(caseStore(tenant)),
  write: (_kind, work) => lockOf(tenant).runExclusive(() => work(caseStore(tenant))),
  announce: (event) => void tenant.relay(event),
}));
