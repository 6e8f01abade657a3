import type { Account } from '../company/accounts';
import type { Machine, Session } from '../company/machine';
import { subject } from './logons';
import { sources } from './sources';

const notSet = '%%1793';
const never = '%%1794';

export function createAccount(by: Session, account: Account, displayName = notSet) {
  by.machine.log(sources.security, 4720, {
    TargetUserName: account.name,
    TargetDomainName: account.domain,
    TargetSid: account.sid,
    ...subject(by),
    PrivilegeList: '-',
    SamAccountName: account.name,
    DisplayName: displayName,
    UserPrincipalName: '-',
    HomeDirectory: notSet,
    HomePath: notSet,
    ScriptPath: notSet,
    ProfilePath: notSet,
    UserWorkstations: notSet,
    PasswordLastSet: never,
    AccountExpires: never,
    PrimaryGroupId: '513',
    AllowedToDelegateTo: '-',
    OldUacValue: '0x0',
    NewUacValue: '0x15',
    UserAccountControl: '%%2080 %%2082 %%2084',
    UserParameters: notSet,
    SidHistory: '-',
    LogonHours: '%%1797',
  });
}

export function addToAdministrators(by: Session, member: Account) {
  by.machine.log(sources.security, 4732, {
    MemberName: '-',
    MemberSid: member.sid,
    TargetUserName: 'Administrators',
    TargetDomainName: 'Builtin',
    TargetSid: 'S-1-5-32-544',
    ...subject(by),
    PrivilegeList: '-',
  });
}

export function clearSecurityLog(by: Session) {
  by.machine.log(sources.securityLog, 1102, subject(by));
}

export function installService(machine: Machine, name: string, command: string) {
  machine.log(sources.serviceManager, 7045, {
    ServiceName: name,
    ImagePath: command,
    ServiceType: 'user mode service',
    StartType: 'demand start',
    AccountName: 'LocalSystem',
  });
}

export function reportService(machine: Machine, name: string, state: 'running' | 'stopped') {
  machine.log(sources.serviceManager, 7036, { param1: name, param2: state });
}
