import type { Mapper, Mapping } from '../../mapping/mapper';
import { logonId } from '../../mapping/normalise';
import { SECURITY_KINDS } from './security-kinds';

const TRANSPORTS: Record<number, string> = { 1: 'icmp', 6: 'tcp', 17: 'udp', 58: 'ipv6-icmp' };
const DIRECTIONS = new Map(
  Object.entries({
    '%%14592': 'ingress',
    Inbound: 'ingress',
    '%%14593': 'egress',
    Outbound: 'egress',
  }),
);

function subject(map: Mapper) {
  map.user('acting', 'SubjectUserName', 'SubjectDomainName', 'SubjectUserSid');
  map.copy('winlog.logon.id', 'SubjectLogonId', logonId);
}

function target(map: Mapper, role: 'acting' | 'target') {
  const sid = 'TargetSid' in map.fields ? 'TargetSid' : 'TargetUserSid';
  map.user(role, 'TargetUserName', 'TargetDomainName', sid);
}

/** The user is the one who signs in, not the system account that reports it. */
function authentication(map: Mapper) {
  target(map, 'acting');
  if ('AccountName' in map.fields) map.user('acting', 'AccountName', 'AccountDomain');
  map.copy('winlog.logon.id', 'TargetLogonId', logonId);
  map.copy('winlog.logon.type', 'LogonType');
  map.copy('service.name', 'ServiceName');
  map.end('source', 'ClientAddress', undefined, 'ClientName');
  map.end(
    'source',
    'IpAddress',
    'IpPort',
    map.get('Workstation') ? 'Workstation' : 'WorkstationName',
  );
}

/** Its ProcessId is the parent's. It names a target only if the process runs as someone else. */
function launch(map: Mapper) {
  map.process('acting', 'NewProcessName', 'NewProcessId');
  map.process('parent', 'ParentProcessName', 'ProcessId');
  map.commandLine(map.get('CommandLine'));
  if (!map.get('TargetUserName')) return subject(map);
  target(map, 'acting');
  map.copy('winlog.logon.id', 'TargetLogonId', logonId);
}

function filteringPlatform(map: Mapper) {
  const pid = ['ProcessID', 'ProcessId'].find((name) => name in map.fields);
  map.process('acting', 'Application', pid);
  map.end('source', 'SourceAddress', 'SourcePort');
  map.end('destination', 'DestAddress', 'DestPort');
  map.set('network.transport', TRANSPORTS[Number(map.get('Protocol'))]);
  map.set('network.direction', DIRECTIONS.get(map.get('Direction') ?? ''));
}

function object(map: Mapper, eventId: number) {
  const type = map.get('ObjectType');
  const name = map.get('ObjectName');
  if (eventId === 4657) {
    map.set('registry.path', [name, map.get('ObjectValueName')].filter(Boolean).join('\\'));
    map.copy('registry.data.strings', 'NewValue');
  } else if (eventId === 5145) {
    map.file([map.get('ShareName'), map.get('RelativeTargetName')].filter(Boolean).join('\\'));
  } else if (type === 'File') map.file(name);
  else if (type === 'Key') map.set('registry.path', name);
  else if (type === 'Process') map.set('process.target.executable', name);

  if (eventId !== 4656 && eventId !== 4663) return;
  if (type === 'File' || type === 'Process') map.kind(type.toLowerCase(), 'access');
  else if (type === 'Key') map.kind('registry', 'access');
}

/** In an event about a group, the Target fields name the group. */
function groupChange(map: Mapper) {
  map.copy('group.name', 'TargetUserName');
  const member = map.get('MemberName');
  map.account(
    'target',
    /^CN=((?:\\.|[^,\\])+)/i.exec(member ?? '')?.[1]?.replaceAll('\\', '') ?? member,
  );
  map.copy('user.target.id', 'MemberSid');
}

function outcomeOf(map: Mapper, eventId: number) {
  if (eventId === 4625 || eventId === 4771) return 'failure';
  if ([4768, 4769, 4776].includes(eventId) && Number(map.get('Status'))) return 'failure';
  // The third digit from the top holds the two audit bits.
  const audit = /^0x[\da-f]{2}([12])0{13}$/i.exec(map.get('Keywords') ?? '')?.[1];
  if (audit) return audit === '1' ? 'failure' : 'success';
  return eventId === 4624 ? 'success' : undefined;
}

export const security: Mapping = (map, eventId) => {
  const kind = SECURITY_KINDS.get(eventId);
  if (kind) map.kind(kind.category, kind.action);
  map.set('event.outcome', outcomeOf(map, eventId));
  if (eventId === 4688) return launch(map);
  if (eventId >= 5150 && eventId <= 5159) return filteringPlatform(map);

  map.process('acting', 'ProcessName', 'ProcessId');
  map.process('acting', 'CallerProcessName', 'CallerProcessId');
  if (eventId === 4648) map.end('destination', 'IpAddress', 'IpPort', 'TargetServerName');
  else if (kind?.category === 'authentication' || kind?.category === 'session') {
    return authentication(map);
  } else map.end('source', 'IpAddress', 'IpPort');

  subject(map);
  if (kind?.action.startsWith('group-')) groupChange(map);
  else if (eventId === 4740) {
    // Its TargetDomainName is the computer that the bad passwords came from.
    map.user('target', 'TargetUserName', undefined, 'TargetSid');
    map.end('source', undefined, undefined, 'TargetDomainName');
  } else if (eventId === 4781)
    map.user('target', 'NewTargetUserName', 'TargetDomainName', 'TargetSid');
  else target(map, 'target');

  if (eventId === 4697) map.copy('service.name', 'ServiceName');
  map.copy('task.name', 'TaskName');
  map.urlIn(map.get('ServiceFileName'));
  object(map, eventId);
};
