import { caseHandlersOver } from '@parapet/platform-server/cases/handlers';
import type { CaseDesk } from '@parapet/platform-server/cases/store';
import { Mutex } from 'async-mutex';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { caseStore } from './store';

const lockOf = defineTenantState(() => new Mutex());

export const caseDesk = ({ tenant }: { tenant: Tenant }): CaseDesk => ({
  read: (work) => work(caseStore(tenant)),
  write: (_kind, work) => lockOf(tenant).runExclusive(() => work(caseStore(tenant))),
  announce: (event) => void tenant.relay(event),
});

export const caseHandlers = caseHandlersOver<{ tenant: Tenant }>(caseDesk);
