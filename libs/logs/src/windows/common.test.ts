import { expect, test } from 'vitest';
import type { Fields } from '../event';
import { commonFields, describeEvent } from '../products';

const event = (provider: string, id: number, data: Fields) => ({
  product: 'windows' as const,
  fields: { Provider_Name: provider, EventID: `${id}`, Computer: 'PC7.Corp.Example', ...data },
});
const sysmon = (id: number, data: Fields) =>
  event('Microsoft-Windows-Sysmon', id, { Image: 'C:\\a.exe', ...data });
const security = (id: number, data: Fields) =>
  event('Microsoft-Windows-Security-Auditing', id, { SubjectUserName: 'ben', ...data });

test.each([
  [
    sysmon(1, {
      ProcessGuid: '{0A1B2C3D-0000-4000-8000-00000000ABCD}',
      ParentImage: 'C:\\cmd.exe',
      CommandLine: "a (get 'https://Files.Example./x?y=1')",
      User: 'CORP\\ana',
      Hashes: 'MD5=AB12,IMPHASH=FF',
    }),
    'cmd.exe started a.exe',
    {
      'event.category': 'process',
      'event.action': 'start',
      'host.name': 'pc7.corp.example',
      'process.entity_id': '0a1b2c3d-0000-4000-8000-00000000abcd',
      'process.hash.md5': 'ab12',
      'user.name': 'ana',
      'user.domain': 'CORP',
      'url.full': 'https://Files.Example./x?y=1',
      'url.domain': 'files.example',
    },
  ],
  [
    sysmon(3, {
      Initiated: 'true',
      DestinationIp: '2001:DB8:0:0:0:0:0:1',
      DestinationPort: '443',
      SourceIp: '0:0:0:0:0:ffff:a00:1',
    }),
    'a.exe connected to 2001:db8::1 port 443',
    { 'source.ip': '10.0.0.1', 'network.direction': 'egress' },
  ],
  [
    sysmon(10, { SourceImage: 'C:\\b.exe', TargetImage: 'C:\\lsass.exe', TargetProcessId: '600' }),
    'b.exe opened the process lsass.exe',
    { 'process.target.pid': '600' },
  ],
  [
    sysmon(12, { EventType: 'DeleteKey', TargetObject: 'HKLM\\k' }),
    'a.exe deleted HKLM\\k',
    { 'registry.path': 'HKLM\\k' },
  ],
  [
    sysmon(15, {
      TargetFilename: 'C:\\x.zip',
      Hash: 'SHA1=AB',
      Contents: 'ReferrerUrl=http://a.example/  HostUrl=http://b.example/x',
    }),
    'a.exe wrote the stream C:\\x.zip',
    { 'url.domain': 'b.example', 'file.hash.sha1': 'ab', 'file.name': 'x.zip' },
  ],
  [
    sysmon(22, {
      QueryName: 'Pay.Example.',
      QueryResults: 'type:  5 cdn.example;::ffff:192.0.2.7;',
    }),
    'a.exe looked up pay.example',
    { 'dns.resolved_ip': ['192.0.2.7'] },
  ],
  [
    security(4688, {
      NewProcessName: 'C:\\a.exe',
      NewProcessId: '0x1f4',
      ProcessId: '0x4',
      TargetUserName: '-',
    }),
    'a.exe started',
    {
      'event.action': 'start',
      'process.pid': '500',
      'process.parent.pid': '4',
      'user.name': 'ben',
    },
  ],
  [
    security(4625, {
      TargetUserName: 'ana@corp.example',
      LogonType: '3',
      IpAddress: '::ffff:192.0.2.7',
    }),
    'Failed network logon for ana from 192.0.2.7',
    { 'event.outcome': 'failure', 'user.domain': 'corp.example' },
  ],
  [
    security(4732, {
      TargetUserName: 'Administrators',
      MemberName: 'CN=Lee\\, Ana,DC=corp',
      Keywords: '0x8020000000000000',
    }),
    'Lee, Ana added to the group Administrators by ben',
    { 'group.name': 'Administrators', 'event.outcome': 'success' },
  ],
  [
    security(4740, { TargetUserName: 'ana', TargetDomainName: 'PC9' }),
    'Account ana locked out from pc9',
    { 'source.domain': 'pc9' },
  ],
  [
    event('Service Control Manager', 7045, {
      ServiceName: 'Up',
      ImagePath: 'C:\\My Apps\\up.exe -k',
    }),
    'Service Up installed: C:\\My Apps\\up.exe -k',
    { 'file.path': 'C:\\My Apps\\up.exe' },
  ],
  [
    event('Microsoft-Windows-PowerShell', 4104, {
      ScriptBlockText: 'iwr\r\n http://192.0.2.7/a;',
      Execution_ProcessID: '9',
    }),
    'PowerShell script: iwr http://192.0.2.7/a;',
    { 'url.full': 'http://192.0.2.7/a', 'process.pid': '9' },
  ],
  [
    event('PowerShell', 400, {
      Data: ['Available', 'None', '\tHostName=x\r\n\tHostApplication=powershell -nop\r\n'],
    }),
    'PowerShell started: powershell -nop',
    { 'event.action': 'engine-start' },
  ],
  [
    event('Microsoft-Windows-Windows Defender', 1116, {
      'Threat Name': 'Test',
      Path: 'file:_C:\\x.exe; webfile:_C:\\x.exe|http://a.example/x|pid:4',
    }),
    'Defender detected Test in C:\\x.exe',
    { 'url.full': 'http://a.example/x' },
  ],
  [
    event('Microsoft-Windows-TaskScheduler', 106, { TaskName: '\\Up', UserContext: 'CORP\\ana' }),
    'Scheduled task \\Up created by ana',
    { 'task.name': '\\Up' },
  ],
])('event %# is mapped and described', (source, line, common) => {
  expect(commonFields(source)).toMatchObject(common);
  expect(describeEvent(source)).toBe(line);
});

test('an unknown event has only what every event has', () => {
  const source = event('Printer', 1, { Channel: 'Application', Image: 'C:\\a.exe' });
  expect(commonFields(source)).toEqual({
    'host.name': 'pc7.corp.example',
    'event.code': '1',
    'event.provider': 'Printer',
    'winlog.channel': 'Application',
  });
  expect(describeEvent(source)).toBe('Event 1 from Printer');
});

test('what Windows writes for nothing is absent', () => {
  const blanks = {
    IpAddress: '-',
    IpPort: '0',
    ProcessId: '0x0',
    TargetUserSid: 'S-1-0-0',
    TargetLogonId: '0x0',
  };
  const names = Object.keys(commonFields(security(4624, blanks)));
  expect(names.filter((name) => !/^(event|host)\./.test(name))).toEqual([]);
});

test('a description is one bounded line, free of escapes', () => {
  const line = describeEvent(
    sysmon(11, { TargetFilename: `\u001b[2J\n\u202e${'x'.repeat(9999)}` }),
  );
  expect(line).toMatch(/^a\.exe created \[2J x{200,230}…$/);
});
