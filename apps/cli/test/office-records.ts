export const at = (seconds) => Date.parse('2019-03-04T08:00:00Z') + seconds * 1000;
export const [PC7, PC8, DC1] = ['pc7.corp.example', 'pc8.corp.example', 'dc1.corp.example'];
export const PROBE = { sha1: 'a1'.repeat(20), sha256: 'b2'.repeat(32), md5: 'c3'.repeat(16) };
export const OTHER_SHA256 = 'd4'.repeat(32);
export const SCRIPT_MD5 = 'e5'.repeat(16);

let recordId = 0;
const from = (provider, channel) => (computer, seconds, eventId, data) => ({
  ...{ provider, channel, computer, eventId, data },
  time: new Date(at(seconds)).toISOString(),
  recordId: ++recordId,
});
const sysmon = from('Microsoft-Windows-Sysmon', 'Microsoft-Windows-Sysmon/Operational');
const security = from('Microsoft-Windows-Security-Auditing', 'Security');
const powershell = from('Microsoft-Windows-PowerShell', 'Microsoft-Windows-PowerShell/Operational');

const guid = (number) => `{00000000-0000-0000-0000-${String(number).padStart(12, '0')}}`;
const running = (number, ProcessId, Image) => ({ ProcessGuid: guid(number), ProcessId, Image });
const probe = running(1, '4100', 'C:\\Tools\\probe.exe');
const shell = running(2, '4100', 'C:\\Windows\\System32\\cmd.exe');
const underExplorer = {
  ParentProcessGuid: guid(9),
  ParentProcessId: '900',
  ParentImage: 'C:\\Windows\\explorer.exe',
  ParentCommandLine: 'explorer.exe /factory',
  User: 'CORP\\ana',
};
const logon = (TargetUserName, TargetDomainName, more = {}) => ({
  ...{ TargetUserName, TargetDomainName, LogonType: '2' },
  ...more,
});
const outTo = (SourceIp, DestinationIp) => ({ Initiated: 'true', SourceIp, DestinationIp });

export const RECORDS = [
  security(PC7, 0, 4624, logon('ana', 'CORP', { TargetUserSid: 'S-1-5-21-1-2-3-1104' })),
  security(DC1, 1, 4768, logon('ANA@corp.example', '-')),
  security(PC7, 2, 4624, logon('admin', 'PC7', { LogonType: '3' })),
  security(PC8, 3, 4624, logon('admin', 'PC8')),
  security(DC1, 4, 4624, logon('PC7$', 'CORP', { LogonType: '3', IpAddress: '::ffff:10.0.0.12' })),
  sysmon(PC7, 5, 11, {
    ...running(9, '900', 'C:\\Windows\\explorer.exe'),
    TargetFilename: 'C:\\TOOLS\\Probe.exe',
  }),
  security('PC7', 9.99, 4688, {
    NewProcessId: '0x1004',
    NewProcessName: probe.Image,
    ProcessId: '0x384',
    ParentProcessName: 'C:\\Windows\\explorer.exe',
    SubjectUserName: 'ana',
    SubjectDomainName: 'CORP',
  }),
  sysmon(PC7, 10, 1, {
    ...{ ...probe, ...underExplorer, IntegrityLevel: 'High' },
    CommandLine: `probe.exe  --get "http://Drop.example/a.bin" --note '; drop table events; $p0 100%_`,
    Hashes: `SHA1=${PROBE.sha1},MD5=${PROBE.md5},SHA256=${PROBE.sha256}`.toUpperCase(),
  }),
  sysmon(PC7, 11, 22, {
    ...probe,
    QueryName: 'cdn.Pay.example',
    QueryResults: '::ffff:203.0.113.7;',
  }),
  sysmon(PC7, 12, 22, {
    ...probe,
    QueryName: 'prepay.test',
    QueryResults: '2001:db8:0:0:0:0:0:7;',
  }),
  sysmon(PC7, 13, 22, { ...probe, QueryName: 'bücher.example' }),
  sysmon(PC7, 14, 11, { ...probe, TargetFilename: 'C:\\Temp\\loot.txt' }),
  sysmon(PC7, 20, 1, {
    ...shell,
    ...underExplorer,
    CommandLine: 'cmd /c ver',
    Hashes: `SHA256=${OTHER_SHA256}`,
  }),
  // Sysmon logs a connection late, here after the pid has passed on.
  sysmon(PC7, 21, 3, { ...probe, ...outTo('10.0.0.12', '203.0.113.7') }),
  security(PC7, 30, 4663, { ProcessId: '0x1004', ProcessName: shell.Image, ObjectType: 'Key' }),
  sysmon(PC8, 40, 1, {
    ...running(3, '77', 'C:\\Users\\Public\\renamed.exe'),
    Hashes: `MD5=${PROBE.md5}`,
  }),
  powershell(PC8, 50, 4104, {
    ScriptBlockText: [
      'iwr https://first.example/; (iwr http://second.example:8080/p%20q?x=1).Content',
      '198.51.100.9',
      'net use \\\\nas.example\\c$; ping 2001:0DB8:0000::0099',
      `if ($hash -eq '${SCRIPT_MD5.toUpperCase()}') { Send-Mail -To 'Boss@mail.example' } # Grüße`,
    ].join('\r\n'),
  }),
  sysmon(PC8, 7200, 3, {
    ...running(3, '77', 'C:\\Users\\Public\\renamed.exe'),
    ...outTo('10.0.0.12', '203.0.113.70'),
  }),
];
