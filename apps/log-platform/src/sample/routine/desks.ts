import { days } from '../clock';
import { accounts, type Account } from '../company/accounts';
import type { Company } from '../company/company';
import type { Machine, Peer, Process, Session } from '../company/machine';
import { programs } from '../company/programs';
import { authenticate } from '../events/domain';
import { logOn } from '../events/logons';
import { exit, launch } from '../events/processes';
import { sites } from './sites';

/** Someone who is signed in for the week, and what their work consists of. */
export interface Desk {
  elevated: Session;
  explorer: Process;
  outlook: Process;
  share: string;
  documents: string[];
  sites: Peer[];
}

function signIn(company: Company, machine: Machine, account: Account) {
  company.clock.set(days.monday, '07:20', 20);
  authenticate(company, account, machine);
  // Staff administer their own PCs here, so Windows makes two logons: one of them elevated.
  const elevated = logOn(machine, account, { type: 'console', elevated: true });
  const session = logOn(machine, account, { type: 'console' });
  const winlogon = machine.newProcess(machine.system, programs.winlogon);
  const userinit = launch(winlogon, programs.userinit, '', session);
  const explorer = launch(userinit, programs.explorer);
  company.clock.wait(25);
  exit(userinit);
  return { elevated, explorer, outlook: launch(explorer, programs.outlook) };
}

export const openDesks = (company: Company) =>
  ({
    accountant: {
      ...signIn(company, company.financePc, accounts.accountant),
      share: 'Finance',
      documents: [
        'Budget 2027.xlsx',
        'Payables\\November.xlsx',
        'Q3 close.xlsx',
        'Audit letter.docx',
      ],
      sites: sites.finance,
    },
    recruiter: {
      ...signIn(company, company.peoplePc, accounts.recruiter),
      share: 'People',
      documents: ['Holidays 2026.xlsx', 'Offers\\Jonas Weber.docx', 'Handbook.docx'],
      sites: sites.people,
    },
    administrator: {
      ...signIn(company, company.adminPc, accounts.administrator),
      share: 'IT',
      documents: ['Assets.xlsx', 'Runbooks\\New starter.docx', 'Patch calendar.xlsx'],
      sites: sites.support,
    },
  }) satisfies Record<string, Desk>;
