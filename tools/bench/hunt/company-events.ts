import { createHash } from 'node:crypto';
import { toEvtxDump } from '@parapet/logs/write/text';
import { seeded } from '../detect/json-events';

const [HOSTS, USERS, PROGRAMS, DOMAINS] = [500, 2000, 3000, 50_000];
const START = Date.parse('2026-01-05T00:00:00Z');
const GAP_MS = 500;

const SYSMON = {
  provider: 'Microsoft-Windows-Sysmon',
  channel: 'Microsoft-Windows-Sysmon/Operational',
};
const SECURITY = { provider: 'Microsoft-Windows-Security-Auditing', channel: 'Security' };
const COMMON_PROGRAMS = [
  'svchost',
  'msedge',
  'cmd',
  'powershell',
  'conhost',
  'OUTLOOK',
  'explorer',
];

export const hostName = (number: number) => `pc${number}.corp.example`;
export const domainName = (number: number) => `cdn${number % 7}.site${number}.example`;
export const address = (number: number) =>
  `10.${100 + (number >> 16)}.${(number >> 8) & 255}.${number & 255}`;
export const hashOf = (algorithm: string, program: number) =>
  createHash(algorithm).update(String(program)).digest('hex');

const PROGRAM_FACTS = Array.from({ length: PROGRAMS }, (_, number) => {
  const common = COMMON_PROGRAMS[number];
  const name = `${common ?? `tool${number}`}.exe`;
  const hashes = ['sha1', 'md5', 'sha256'].map((each) => `${each}=${hashOf(each, number)}`);
  return {
    Image: common
      ? `C:\\Windows\\System32\\${name}`
      : `C:\\Program Files\\Vendor ${number % 200}\\${name}`,
    OriginalFileName: name,
    Hashes: hashes.join().toUpperCase(),
  };
});

/**
 * Gives a company's Windows events as JSON lines, one at each call. A few programs, users and domains
 * are very common and most are rare; command lines, paths and process ids are each used once.
 */
export function companyEvents() {
  const random = seeded(16);
  const skewed = (below: number) => Math.floor((below + 1) ** (random(10_000) / 10_000)) - 1;
  const hex = (digits: number) =>
    random(16 ** digits)
      .toString(16)
      .padStart(digits, '0')
      .toUpperCase();
  const word = () => random(2 ** 30).toString(36);

  function newProcess() {
    const facts = PROGRAM_FACTS[skewed(PROGRAMS)] as (typeof PROGRAM_FACTS)[number];
    const isEncoded = facts.OriginalFileName === 'powershell.exe' && random(200) === 0;
    const rest = isEncoded
      ? `-nop -enc ${Buffer.from(`Get-Item ${word()}`, 'utf16le').toString('base64')}`
      : `--job ${word()} --log C:\\Temp\\${word()}.log`;
    const acting = {
      ProcessGuid: `{${hex(4)}${hex(4)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(6)}${hex(6)}}`,
      ProcessId: String(4 * random(16_000)),
      Image: facts.Image,
      User: `CORP\\user${skewed(USERS)}`,
    };
    return { acting, facts, CommandLine: `"${facts.Image}" ${rest}` };
  }
  const running = Array.from({ length: HOSTS }, () => Array.from({ length: 8 }, newProcess));

  function happening(host: number): [typeof SYSMON, number, Record<string, string>] {
    const processes = running[host] ?? [];
    const { acting, CommandLine } = processes[random(processes.length)] ?? newProcess();
    const [dice, site] = [random(100), skewed(DOMAINS)];
    if (dice < 25) {
      const child = (processes[random(processes.length)] = newProcess());
      const parent = {
        ParentProcessGuid: acting.ProcessGuid,
        ParentProcessId: acting.ProcessId,
        ParentImage: acting.Image,
        ParentCommandLine: CommandLine,
      };
      const session = {
        CurrentDirectory: 'C:\\Windows\\system32\\',
        LogonId: `0x${hex(5)}`,
        IntegrityLevel: 'Medium',
      };
      return [
        SYSMON,
        1,
        { ...child.acting, ...child.facts, CommandLine: child.CommandLine, ...session, ...parent },
      ];
    }
    if (dice < 50) {
      const from = {
        SourceIp: `10.1.${host >> 8}.${host & 255}`,
        SourcePort: String(49_152 + random(16_000)),
      };
      const to = {
        DestinationIp: address(site),
        DestinationHostname: domainName(site),
        DestinationPort: random(10) ? '443' : String(random(9000)),
      };
      return [SYSMON, 3, { ...acting, Protocol: 'tcp', Initiated: 'true', ...from, ...to }];
    }
    if (dice < 60)
      return [
        SYSMON,
        22,
        {
          ...acting,
          QueryName: domainName(site),
          QueryStatus: '0',
          QueryResults: `::ffff:${address(site)};`,
        },
      ];
    if (dice < 72)
      return [
        SYSMON,
        11,
        { ...acting, TargetFilename: `C:\\Users\\Public\\${word()}\\${word()}.tmp` },
      ];
    if (dice < 85) {
      const TargetObject = `HKLM\\SOFTWARE\\Vendor ${skewed(200)}\\Settings\\${word()}`;
      return [
        SYSMON,
        13,
        { ...acting, EventType: 'SetValue', TargetObject, Details: `DWORD (0x0000${hex(4)})` },
      ];
    }
    const [user, from] = [skewed(USERS), random(HOSTS)];
    const who = {
      TargetUserSid: `S-1-5-21-1-2-3-${1000 + user}`,
      TargetUserName: `user${user}`,
      TargetDomainName: 'CORP',
      TargetLogonId: `0x${hex(6)}`,
    };
    const how = {
      LogonType: random(10) ? '3' : '2',
      AuthenticationPackageName: 'Kerberos',
      IpAddress: `10.1.${from >> 8}.${from & 255}`,
      IpPort: String(49_152 + random(16_000)),
    };
    return [SECURITY, dice < 99 ? 4624 : 4625, { ...who, ...how }];
  }

  let recordId = 0;
  return () => {
    const host = random(HOSTS);
    const [log, eventId, data] = happening(host);
    const time = new Date(START + recordId * GAP_MS + random(GAP_MS)).toISOString();
    recordId += 1;
    return `${toEvtxDump({ ...log, time, recordId, eventId, computer: hostName(host), data })}\n`;
  };
}
