import { homeOf } from '../company/accounts';
import type { Process } from '../company/machine';
import { fileName, type Program } from '../company/programs';
import { hexOf } from '../random';
import { subject } from './logons';
import { sources } from './sources';
import { identify, logSysmon, userOf } from './sysmon';

const tokens = {
  Medium: { elevation: '%%1938', label: 'S-1-16-8192' },
  High: { elevation: '%%1937', label: 'S-1-16-12288' },
  System: { elevation: '%%1936', label: 'S-1-16-16384' },
};

/** Made up from the file's name, so that a copy on another machine has the same hashes. */
const hashesOf = ({ image }: Program) =>
  Object.entries({ SHA1: 40, MD5: 32, SHA256: 64, IMPHASH: 32 })
    .map(([kind, length]) => `${kind}=${hexOf(kind + fileName(image), length).toUpperCase()}`)
    .join(',');

export function launch(parent: Process, program: Program, args = '', session = parent.session) {
  const { machine } = parent;
  const process = machine.newProcess(session, program, args);
  const isService = session.integrity === 'System';
  if (machine.setup.auditsLaunches) auditLaunch(parent, process);
  logSysmon(machine, 1, {
    ...identify(process),
    FileVersion: program.version,
    Description: program.description,
    Product: program.product,
    Company: program.company,
    OriginalFileName: program.originalName,
    CommandLine: process.commandLine,
    CurrentDirectory: isService ? 'C:\\Windows\\system32\\' : `${homeOf(session.account)}\\`,
    User: userOf(process),
    LogonGuid: session.guid,
    LogonId: session.id,
    TerminalSessionId: isService ? '0' : '1',
    IntegrityLevel: session.integrity,
    Hashes: hashesOf(program),
    ParentProcessGuid: parent.guid,
    ParentProcessId: String(parent.pid),
    ParentImage: parent.program.image,
    ParentCommandLine: parent.commandLine,
    ParentUser: userOf(parent),
  });
  return process;
}

export function exit(process: Process) {
  logSysmon(process.machine, 5, { ...identify(process), User: userOf(process) });
}

/** Launches a short-lived program, lets it do its work, and ends it. */
export function run(parent: Process, program: Program, args: string, work?: (it: Process) => void) {
  const process = launch(parent, program, args);
  parent.machine.clock.wait(1);
  work?.(process);
  exit(process);
}

function auditLaunch(parent: Process, { machine, session, pid, program, commandLine }: Process) {
  const target = session === parent.session ? undefined : session;
  machine.log(sources.security, 4688, {
    ...subject(parent.session),
    NewProcessId: `0x${pid.toString(16)}`,
    NewProcessName: program.image,
    TokenElevationType: tokens[session.integrity].elevation,
    ProcessId: `0x${parent.pid.toString(16)}`,
    CommandLine: commandLine,
    TargetUserSid: target?.account.sid ?? 'S-1-0-0',
    TargetUserName: target?.account.name ?? '-',
    TargetDomainName: target?.account.domain ?? '-',
    TargetLogonId: target?.id ?? '0x0',
    ParentProcessName: parent.program.image,
    MandatoryLabel: tokens[session.integrity].label,
  });
}
