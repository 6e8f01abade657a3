import type { Mapper, Mapping } from '../../mapping/mapper';
import { domain, ip, logonId } from '../../mapping/normalise';

const KINDS: Record<number, [category: string, action: string]> = {
  1: ['process', 'start'],
  2: ['file', 'time-change'],
  3: ['network', 'connection'],
  4: ['configuration', 'sysmon-state'],
  5: ['process', 'end'],
  6: ['driver', 'load'],
  7: ['library', 'load'],
  8: ['process', 'remote-thread'],
  9: ['file', 'raw-read'],
  10: ['process', 'access'],
  11: ['file', 'creation'],
  12: ['registry', 'creation'],
  13: ['registry', 'modification'],
  14: ['registry', 'rename'],
  15: ['file', 'stream-creation'],
  16: ['configuration', 'sysmon-change'],
  17: ['file', 'pipe-creation'],
  18: ['file', 'pipe-connection'],
  19: ['configuration', 'wmi-filter'],
  20: ['configuration', 'wmi-consumer'],
  21: ['configuration', 'wmi-binding'],
  22: ['network', 'dns-query'],
  23: ['file', 'deletion'],
  24: ['host', 'clipboard-change'],
  25: ['process', 'tampering'],
  26: ['file', 'deletion'],
  27: ['file', 'executable-blocked'],
  28: ['file', 'shredding-blocked'],
  29: ['file', 'executable-creation'],
  255: ['host', 'sysmon-error'],
};

function launch(map: Mapper) {
  map.commandLine(map.get('CommandLine'));
  map.hashes('process', 'Hashes');
  map.process('parent', 'ParentImage', 'ParentProcessId', 'ParentProcessGuid');
  map.copy('process.parent.command_line', 'ParentCommandLine');
  map.copy('winlog.logon.id', 'LogonId', logonId);
}

function connection(map: Mapper) {
  map.end('source', 'SourceIp', 'SourcePort', 'SourceHostname');
  map.end('destination', 'DestinationIp', 'DestinationPort', 'DestinationHostname');
  map.set('network.transport', map.get('Protocol')?.toLowerCase());
  const initiated = map.get('Initiated')?.toLowerCase();
  if (initiated) map.set('network.direction', initiated === 'true' ? 'egress' : 'ingress');
}

/** Event 8 spells it Guid, and event 10 GUID. */
function betweenProcesses(map: Mapper, guid: string) {
  map.process('acting', 'SourceImage', 'SourceProcessId', `SourceProcess${guid}`);
  map.process('target', 'TargetImage', 'TargetProcessId', `TargetProcess${guid}`);
  map.user('acting', 'SourceUser');
  map.user('target', 'TargetUser');
}

function registry(map: Mapper) {
  map.copy('registry.path', 'TargetObject');
  map.copy('registry.data.strings', 'Details');
  if (map.get('EventType')?.startsWith('Delete')) map.kind('registry', 'deletion');
}

function query(map: Mapper) {
  map.copy('dns.question.name', 'QueryName', domain);
  const answers = map.get('QueryResults')?.split(';') ?? [];
  const addresses = new Set(answers.flatMap((answer) => ip(answer.trim()) ?? []));
  if (addresses.size) map.common['dns.resolved_ip'] = [...addresses];
  map.copy('event.outcome', 'QueryStatus', (status) => (status === '0' ? 'success' : 'failure'));
}

function file(map: Mapper, eventId: number) {
  map.file(map.get('TargetFilename') ?? map.get('ImageLoaded') ?? map.get('Device'));
  // Event 15 hashes the file that the stream belongs to.
  map.hashes('file', eventId === 15 ? 'Hash' : 'Hashes');
  const zone = map.get('Contents') ?? '';
  map.url((/HostUrl=(https?:\S+)/.exec(zone) ?? /ReferrerUrl=(https?:\S+)/.exec(zone))?.[1]);
}

export const sysmon: Mapping = (map, eventId) => {
  const kind = KINDS[eventId];
  if (kind) map.kind(...kind);
  map.process('acting', 'Image', 'ProcessId', 'ProcessGuid');
  map.user('acting', 'User');

  if (eventId === 1) launch(map);
  else if (eventId === 3) connection(map);
  else if (eventId === 8 || eventId === 10) betweenProcesses(map, eventId === 8 ? 'Guid' : 'GUID');
  else if (eventId === 22) query(map);
  else if (eventId === 20) map.urlIn(map.get('Destination'));
  else if (kind?.[0] === 'registry') registry(map);
  else if (eventId !== 24) file(map, eventId);
};
