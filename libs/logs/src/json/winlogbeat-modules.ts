import { isObject, valueAt, type JsonEvent, type JsonObject } from './values';

/** An event's own name for a value, and the ECS name that a module moved it to. */
type Moves = Record<string, string>;

const PROCESS = {
  ProcessGuid: 'process.entity_id',
  ProcessId: 'process.pid',
  Image: 'process.executable',
};
const FILE = { ...PROCESS, TargetFilename: 'file.path' };
const REGISTRY = { ...PROCESS, TargetObject: 'registry.path' };
const PIPE = { ...PROCESS, PipeName: 'file.name' };
const SOURCE = { SourceProcessId: 'process.pid', SourceImage: 'process.executable' };
const versionInfo = (of: string) => ({
  OriginalFileName: `${of}.pe.original_file_name`,
  Company: `${of}.pe.company`,
  Description: `${of}.pe.description`,
  FileVersion: `${of}.pe.file_version`,
  Product: `${of}.pe.product`,
});

const SYSMON: Record<number, Moves> = {
  1: {
    ...PROCESS,
    ...versionInfo('process'),
    CommandLine: 'process.command_line',
    CurrentDirectory: 'process.working_directory',
    ParentProcessGuid: 'process.parent.entity_id',
    ParentProcessId: 'process.parent.pid',
    ParentImage: 'process.parent.executable',
    ParentCommandLine: 'process.parent.command_line',
  },
  3: {
    ...PROCESS,
    Protocol: 'network.transport',
    SourceIp: 'source.ip',
    SourcePort: 'source.port',
    SourceHostname: 'source.domain',
    DestinationIp: 'destination.ip',
    DestinationPort: 'destination.port',
    DestinationHostname: 'destination.domain',
  },
  6: { ImageLoaded: 'file.path' },
  7: { ...PROCESS, ...versionInfo('file'), ImageLoaded: 'file.path' },
  8: { ...SOURCE, SourceProcessGuid: 'process.entity_id' },
  9: { ...PROCESS, Device: 'file.path' },
  10: { ...SOURCE, SourceProcessGUID: 'process.entity_id', SourceThreadId: 'process.thread.id' },
  20: { Destination: 'process.executable' },
  22: { ...PROCESS, QueryName: 'dns.question.name' },
  25: { ...PROCESS, Type: 'message' },
  ...Object.fromEntries([2, 11, 15, 23, 26, 27, 28, 29].map((id) => [id, FILE])),
  ...Object.fromEntries([12, 13, 14].map((id) => [id, REGISTRY])),
  ...Object.fromEntries([17, 18].map((id) => [id, PIPE])),
};

const LOGON = { IpAddress: 'source.ip', IpPort: 'source.port', WorkstationName: 'source.domain' };
const LAUNCH = {
  NewProcessName: 'process.executable',
  CommandLine: 'process.command_line',
  ParentProcessName: 'process.parent.executable',
};
const SCRIPT_BLOCK = {
  ScriptBlockText: 'powershell.file.script_block_text',
  ScriptBlockId: 'powershell.file.script_block_id',
  MessageNumber: 'powershell.sequence',
  MessageTotal: 'powershell.total',
  Path: 'file.path',
};

/** Reads a record's ECS fields, and fills in those of the event's own that are missing. */
function restorer(record: JsonObject, event: JsonEvent) {
  const get = (name: string) => event.text(valueAt(record, name));
  const list = (name: string) => [valueAt(record, name) ?? []].flat();
  const put = (name: string, text: string | undefined) => {
    if (text && !(name in event.fields)) event.data(name, text);
  };
  const move = (moves: Moves) =>
    Object.entries(moves).forEach(([name, ecs]) => put(name, get(ecs)));
  return { get, list, put, move };
}
type Restorer = ReturnType<typeof restorer>;

function hashes({ get }: Restorer): string {
  const pairs = ['sha1', 'md5', 'sha256', 'imphash'].map((kind) => {
    const part = kind === 'imphash' ? 'pe.imphash' : `hash.${kind}`;
    const hash = get(`file.${part}`) || get(`process.${part}`) || get(`hash.${kind}`);
    return hash && `${kind}=${hash}`.toUpperCase();
  });
  return pairs.filter(Boolean).join(',');
}

function registryDetails({ get, list }: Restorer): string {
  const text = list('registry.data.strings')
    .filter((item) => typeof item === 'string')
    .join('');
  if (!/DWORD$/.test(get('registry.data.type')) || !/^\d+$/.test(text)) return text;
  return `DWORD (0x${Number(text).toString(16).padStart(8, '0')})`;
}

function sysmon(ecs: Restorer, eventId: number) {
  const { get, list, put, move } = ecs;
  move({ RuleName: 'rule.name', ...(SYSMON[eventId] ?? PROCESS) });
  if (get('user.domain') && get('user.name'))
    put('User', `${get('user.domain')}\\${get('user.name')}`);
  put(eventId === 15 ? 'Hash' : 'Hashes', hashes(ecs));
  if (eventId === 13) put('Details', registryDetails(ecs));
  if (eventId === 3) {
    const direction = get('network.direction');
    put('Initiated', direction && String(direction === 'egress' || direction === 'outbound'));
    const version = get('network.type');
    for (const name of ['SourceIsIpv6', 'DestinationIsIpv6'])
      put(name, version && String(version === 'ipv6'));
  }
  if (eventId === 22) {
    const answers = list('dns.resolved_ip').filter((address) => typeof address === 'string');
    put('QueryResults', answers.map((address) => `${address};`).join(''));
    if (get('sysmon.dns.status') === 'SUCCESS') put('QueryStatus', '0');
  }
}

function security({ get, put, move }: Restorer, eventId: number) {
  const pid = (name: string) =>
    /^\d+$/.test(get(name)) ? `0x${Number(get(name)).toString(16)}` : '';
  if (eventId === 4688) {
    move(LAUNCH);
    put('NewProcessId', pid('process.pid'));
    put('ProcessId', pid('process.parent.pid'));
  } else if (eventId < 5150 || eventId > 5159) {
    move({ ...LOGON, ProcessName: 'process.executable' });
    put('ProcessId', pid('process.pid'));
  }
}

/** The module takes the context and the payload apart; the message still has them whole. */
function powershell({ get, put, move }: Restorer, eventId: number) {
  if (eventId === 4104) move(SCRIPT_BLOCK);
  if (eventId !== 4103) return;
  const [payload, context] = get('message').split(/\nContext:\r?\n/);
  const host = get('process.command_line');
  put('Payload', payload);
  put('ContextInfo', context ?? (host && `Host Application = ${host}`));
}

/** Winlogbeat's Sysmon, Security and PowerShell modules move the values that rules look for. */
export function restoreMovedFields(record: JsonObject, event: JsonEvent) {
  const { Provider_Name: provider, EventID, Data } = event.fields;
  const ecs = restorer(record, event);
  if (provider === 'PowerShell' && !Data)
    event.unnamed(ecs.get('message') || ecs.get('process.command_line'));
  if (!isObject(record.winlog) && !('winlog.channel' in record)) return;
  if (provider === 'Microsoft-Windows-Sysmon') sysmon(ecs, Number(EventID));
  else if (provider === 'Microsoft-Windows-Security-Auditing') security(ecs, Number(EventID));
  else if (provider === 'Microsoft-Windows-PowerShell') powershell(ecs, Number(EventID));
}
