import { dnsDomain, domainSid, type Account } from '../company/accounts';
import type { Company } from '../company/company';
import type { Machine, Session } from '../company/machine';
import { guidOf } from '../random';
import { logOn, subject } from './logons';
import { sources } from './sources';

const realm = dnsDomain.toUpperCase();
const client = (from: Machine) => ({
  IpAddress: `::ffff:${from.address}`,
  IpPort: from.clientPort(),
});

export function authenticate({ controller }: Company, account: Account, from: Machine) {
  controller.log(sources.security, 4768, {
    TargetUserName: account.name,
    TargetDomainName: account.domain,
    TargetSid: account.sid,
    ServiceName: 'krbtgt',
    ServiceSid: `${domainSid}-502`,
    TicketOptions: '0x40810010',
    Status: '0x0',
    TicketEncryptionType: '0x12',
    PreAuthType: '2',
    ...client(from),
    CertIssuerName: '',
    CertSerialNumber: '',
    CertThumbprint: '',
  });
}

/** A Kerberos logon to a server, with the ticket that the domain controller issues for it. */
export function reach(company: Company, server: Machine, { account, machine, integrity }: Session) {
  company.controller.log(sources.security, 4769, {
    TargetUserName: `${account.name}@${realm}`,
    TargetDomainName: realm,
    ServiceName: `${server.name}$`,
    ServiceSid: `${domainSid}-${1000 + company.machines.indexOf(server)}`,
    TicketOptions: '0x40810000',
    TicketEncryptionType: '0x12',
    ...client(machine),
    Status: '0x0',
    LogonGuid: guidOf(`ticket ${company.clock.now}`),
    TransmittedServices: '-',
  });
  return logOn(server, account, { type: 'network', from: machine, elevated: integrity === 'High' });
}

/** What the domain controller sees of a password that a server checks through NTLM. */
export function checkPassword(company: Company, account: Account, from: Machine, right: boolean) {
  company.controller.log(sources.security, 4776, {
    PackageName: 'MICROSOFT_AUTHENTICATION_PACKAGE_V1_0',
    TargetUserName: account.name,
    Workstation: from.name,
    Status: right ? '0x0' : '0xc000006a',
  });
}

const accessKinds = {
  read: { AccessMask: '0x120089', AccessList: '%%1538 %%1541 %%4416 %%4419 %%4423' },
  write: { AccessMask: '0x120196', AccessList: '%%1538 %%1541 %%4417 %%4418 %%4420 %%4423 %%4424' },
};

export function openSharedFile(
  session: Session,
  from: Machine,
  [share, file]: [string, string],
  access: keyof typeof accessKinds,
) {
  session.machine.log(sources.security, 5145, {
    ...subject(session),
    ObjectType: 'File',
    IpAddress: from.address,
    IpPort: from.clientPort(),
    ShareName: `\\\\*\\${share}`,
    ShareLocalPath: share === 'ADMIN$' ? '\\??\\C:\\Windows' : `\\??\\D:\\Shares\\${share}`,
    RelativeTargetName: file,
    ...accessKinds[access],
    AccessReason: '-',
  });
}
