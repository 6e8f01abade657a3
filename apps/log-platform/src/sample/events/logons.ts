import type { Account } from '../company/accounts';
import type { Machine, Session } from '../company/machine';
import { sources } from './sources';

const logonTypes = { console: '2', network: '3', batch: '4', service: '5', unlock: '7' };
const noGuid = '{00000000-0000-0000-0000-000000000000}';

export interface Logon {
  type: keyof typeof logonTypes;
  from?: Machine;
  ntlm?: boolean;
  elevated?: boolean;
}

/** Who acted. The Security log calls SYSTEM by the computer's account. */
export function subject({ machine, account, id, integrity }: Session) {
  const isSystem = integrity === 'System';
  return {
    SubjectUserSid: account.sid,
    SubjectUserName: isSystem ? `${machine.name}$` : account.name,
    SubjectDomainName: isSystem ? 'CORP' : account.domain,
    SubjectLogonId: id,
  };
}

const nobody = {
  SubjectUserSid: 'S-1-0-0',
  SubjectUserName: '-',
  SubjectDomainName: '-',
  SubjectLogonId: '0x0',
};

const target = ({ account, id }: Session) => ({
  TargetUserSid: account.sid,
  TargetUserName: account.name,
  TargetDomainName: account.domain,
  TargetLogonId: id,
});

function route(machine: Machine, { type, from, ntlm }: Logon) {
  const byUser = type === 'console' || type === 'unlock';
  const caller = type === 'service' ? machine.services : machine.scheduler;
  const remotePackage = ntlm ? 'NTLM' : 'Kerberos';
  const remoteProcess = ntlm ? 'NtLmSsp ' : 'Kerberos';
  const localProcess = byUser ? 'User32 ' : 'Advapi  ';
  return {
    LogonType: logonTypes[type],
    LogonProcessName: from ? remoteProcess : localProcess,
    AuthenticationPackageName: from ? remotePackage : 'Negotiate',
    WorkstationName: from && !ntlm ? '-' : (from ?? machine).name,
    TransmittedServices: '-',
    LmPackageName: ntlm ? 'NTLM V2' : '-',
    KeyLength: ntlm ? '128' : '0',
    ProcessId: from ? '0x0' : `0x${caller.pid.toString(16)}`,
    ProcessName: from ? '-' : caller.program.image,
    IpAddress: from?.address ?? '-',
    IpPort: from?.clientPort() ?? '-',
  };
}

export function logOn(machine: Machine, account: Account, logon: Logon) {
  const session =
    account === machine.system.account
      ? machine.system
      : machine.newSession(account, logon.elevated ? 'High' : 'Medium');
  const isElevated = session.integrity !== 'Medium';
  machine.log(sources.security, 4624, {
    ...(logon.from ? nobody : subject(machine.system)),
    ...target(session),
    ...route(machine, logon),
    LogonGuid: noGuid,
    ImpersonationLevel: '%%1833',
    RestrictedAdminMode: '-',
    TargetOutboundUserName: '-',
    TargetOutboundDomainName: '-',
    VirtualAccount: '%%1843',
    TargetLinkedLogonId: '0x0',
    ElevatedToken: isElevated ? '%%1842' : '%%1843',
  });
  if (isElevated) {
    const privileges = ['Security', 'Backup', 'Restore', 'TakeOwnership', 'Debug', 'Impersonate'];
    machine.log(sources.security, 4672, {
      ...subject(session),
      SubjectUserName: account.name,
      SubjectDomainName: account.domain,
      PrivilegeList: privileges.map((name) => `Se${name}Privilege`).join('\n\t\t\t'),
    });
  }
  return session;
}

export function logOff(session: Session, type: Logon['type']) {
  session.machine.log(sources.security, 4634, { ...target(session), LogonType: logonTypes[type] });
}

export function giveWrongPassword(machine: Machine, account: Account, logon: Logon) {
  machine.log(sources.security, 4625, {
    ...(logon.from ? nobody : subject(machine.system)),
    TargetUserSid: 'S-1-0-0',
    TargetUserName: account.name,
    TargetDomainName: account.domain,
    Status: '0xc000006d',
    FailureReason: '%%2313',
    SubStatus: '0xc000006a',
    ...route(machine, logon),
    LmPackageName: '-',
    KeyLength: '0',
  });
}
