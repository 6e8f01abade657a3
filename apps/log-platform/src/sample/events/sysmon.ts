import { fullName } from '../company/accounts';
import type { Machine, Peer, Process } from '../company/machine';
import { sources } from './sources';

const sysmonTime = (time: string) => time.slice(0, 23).replace('T', ' ');

export function logSysmon(machine: Machine, eventId: number, data: Record<string, string>) {
  if (!machine.setup.sysmon) return;
  const time = machine.clock.tick();
  machine.log(sources.sysmon, eventId, { RuleName: '-', UtcTime: sysmonTime(time), ...data }, time);
}

export const identify = (process: Process) => ({
  ProcessGuid: process.guid,
  ProcessId: String(process.pid),
  Image: process.program.image,
});

export const userOf = (process: Process) => fullName(process.session.account);

function lookUp(process: Process, peer: Peer) {
  const { Image, ...ids } = identify(process);
  logSysmon(process.machine, 22, {
    ...ids,
    QueryName: peer.dnsName.toLowerCase(),
    QueryStatus: '0',
    QueryResults: `::ffff:${peer.address};`,
    Image,
    User: userOf(process),
  });
}

const portNames: Record<number, string> = { 443: 'https', 445: 'microsoft-ds' };

/** Returns the port that the connection came from, which the other end logs too. */
export function connect(process: Process, peer: Peer, port = 443) {
  const { machine } = process;
  const clientPort = machine.clientPort();
  logSysmon(machine, 3, {
    ...identify(process),
    User: userOf(process),
    Protocol: 'tcp',
    Initiated: 'true',
    SourceIsIpv6: 'false',
    SourceIp: machine.address,
    SourceHostname: machine.dnsName,
    SourcePort: clientPort,
    SourcePortName: '-',
    DestinationIsIpv6: 'false',
    DestinationIp: peer.address,
    DestinationHostname: peer.dnsName,
    DestinationPort: String(port),
    DestinationPortName: portNames[port] ?? '-',
  });
  return clientPort;
}

export function visit(process: Process, peer: Peer, port?: number) {
  lookUp(process, peer);
  connect(process, peer, port);
}

export function createFile(process: Process, path: string) {
  logSysmon(process.machine, 11, {
    ...identify(process),
    TargetFilename: path,
    CreationUtcTime: sysmonTime(process.machine.clock.tick()),
    User: userOf(process),
  });
}

export function setValue(process: Process, key: string, value: string) {
  logSysmon(process.machine, 13, {
    EventType: 'SetValue',
    ...identify(process),
    TargetObject: key,
    Details: value,
    User: userOf(process),
  });
}

export function openProcess(source: Process, target: Process, access: string, through: string) {
  const frames = ['ntdll.dll+162084', 'KERNELBASE.dll+4c1ae', through];
  logSysmon(source.machine, 10, {
    SourceProcessGUID: source.guid,
    SourceProcessId: String(source.pid),
    SourceThreadId: String(source.pid + 4),
    SourceImage: source.program.image,
    TargetProcessGUID: target.guid,
    TargetProcessId: String(target.pid),
    TargetImage: target.program.image,
    GrantedAccess: access,
    CallTrace: frames.map((frame) => `C:\\Windows\\System32\\${frame}`).join('|'),
    SourceUser: userOf(source),
    TargetUser: userOf(target),
  });
}
