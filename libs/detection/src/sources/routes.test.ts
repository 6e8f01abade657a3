import { describe, expect, test } from 'vitest';
import { fires, only, ruleOf, SYSMON } from '../../test/rules';

const r = String.raw;
const DEFENDER = 'Microsoft-Windows-Windows Defender/Operational';

test.each([
  ['product: windows', 'Any/Operational', '9', true],
  ['product: linux, category: process_creation', SYSMON, '1', false],
  ['category: process_creation', SYSMON, '1', true],
  ['product: windows, category: process_creation', 'System', '1', false],
  ['product: windows, category: process_creation', 'security', '4688', true],
  ['product: windows, category: process_creation, service: sysmon', 'Security', '4688', false],
  ['product: windows, category: file_delete', SYSMON, '26', true],
  ['product: windows, category: registry_event', SYSMON, '14', true],
  ['product: windows, category: registry_set', SYSMON, '12', false],
  ['product: windows, category: ps_script', 'PowerShellCore/Operational', '4104', true],
  ['product: windows, service: sysmon', SYSMON, '1', true],
  ['product: windows, service: security', 'System', '4624', false],
  ['product: windows, service: dns-client', 'Microsoft-Windows-DNS-Client/Operational', '1', true],
  ['product: windows, service: unheard-of', 'System', '1', false],
  ['category: antivirus', DEFENDER, '5007', false],
])('%s on %s %s: %s', (logSource, Channel, EventID, expected) => {
  expect(fires(ruleOf(only('A: x'), logSource), { Channel, EventID, A: 'x' })).toBe(expected);
});

test('Sysmon 12 is an addition or a deletion, by its type', () => {
  const categories = (EventType) =>
    ['registry_add', 'registry_delete'].filter((category) =>
      fires(ruleOf(only('EventID: 12'), `category: ${category}`), {
        Channel: SYSMON,
        EventID: '12',
        EventType,
      }),
    );
  expect(categories('CreateKey')).toEqual(['registry_add']);
  expect(categories('DeleteValue')).toEqual(['registry_delete']);
});

test.each([
  ['service: windefend', 'NewValue: x', DEFENDER, '5007', { 'New Value': 'x' }],
  ['service: windefend', 'Feature_Name: x', DEFENDER, '3002', { 'Feature Name': 'x' }],
  [
    'category: antivirus',
    r`Signature|startswith: HackTool, Filename: 'C:\a.ps1'`,
    DEFENDER,
    '1116',
    { 'Threat Name': 'HackTool:Example', Path: r`file:_C:\a.ps1; process:_pid:4` },
  ],
  ['category: process_creation', 'Imphash: ab', SYSMON, '1', { Hashes: 'MD5=01,IMPHASH=AB' }],
  ['category: create_stream_hash', 'Hashes: MD5=01', SYSMON, '15', { Hash: 'MD5=01' }],
  [
    'category: ps_classic_start',
    'HostApplication: ps -x, Data|contains: HostName=Console',
    'Windows PowerShell',
    '400',
    { Data: ['Available', 'None', '\tHostName=Console\r\n\tHostApplication=ps -x\r\n'] },
  ],
  ['service: application', 'AppName: a.exe', 'Application', '1000', { Data: ['a.exe', '1.0'] }],
  ['service: application', 'Data: a.exe', 'Application', '1000', { AppName: 'a.exe' }],
  ['service: application', 'Message|contains: b', 'Application', '1033', { Data: ['a', 'b'] }],
  ['service: application', 'Level: Error', 'Application', '1', { Level: '2' }],
  ['service: system', 'Channel: Setup', 'System', '104', { EventData_Channel: 'Setup' }],
  ['service: system', 'param2: b', 'System', '7036', { Data: ['a', 'b'] }],
  ['service: security', 'EventLog: Security', 'Security', '1', {}],
  [
    'service: security',
    'AccessList|contains: WriteData',
    'Security',
    '5145',
    { AccessList: '%%4417' },
  ],
  ['service: security', "SubcategoryGuid: '{0A}'", 'Security', '4719', { SubcategoryGuid: '0a' }],
])('%s finds %s', (logSource, item, Channel, EventID, data) => {
  expect(fires(ruleOf(only(item), logSource), { Channel, EventID, ...data })).toBe(true);
});

describe('Security 4688 as a process_creation event', () => {
  const LAUNCH = {
    Channel: 'Security',
    EventID: '4688',
    SubjectUserSid: 'S-1-5-18',
    SubjectUserName: 'PC7$',
    SubjectDomainName: 'CORP',
    SubjectLogonId: '0x3e7',
    NewProcessId: '0x1f4',
    NewProcessName: r`C:\tool.exe`,
    ProcessId: '0x10',
    CommandLine: 'tool run',
    TargetUserName: '-',
    TargetLogonId: '0x0',
    ParentProcessName: r`C:\shell.exe`,
    MandatoryLabel: 'S-1-16-16384',
  };
  const firesOn = (detection, fields = LAUNCH) =>
    fires(ruleOf(detection, 'product: windows, category: process_creation'), fields);

  test.each([
    'Image|endswith: tool.exe, ParentImage|endswith: shell.exe, CommandLine: tool run',
    'ProcessId: 500, ParentProcessId: 16',
    'IntegrityLevel: System',
    'IntegrityLevel: S-1-16-16384',
    r`User: 'NT AUTHORITY\SYSTEM', LogonId: 0x3e7`,
  ])('%s', (item) => expect(firesOn(only(item))).toBe(true));

  test('the user is the target where there is one', () => {
    const target = { TargetUserName: 'ann', TargetDomainName: 'CORP', TargetLogonId: '0x99' };
    expect(firesOn(only(r`User: 'CORP\ann', LogonId: 0x99`), { ...LAUNCH, ...target })).toBe(true);
  });

  test('a security rule still sees its own names', () => {
    expect(fires(ruleOf(only('ProcessId: 0x10'), 'service: security'), LAUNCH)).toBe(true);
  });

  test.each([
    ['known or lacking', true],
    ['known and not lacking', false],
    ['known and not (lacking and wrong)', true],
    ['not (lacking or wrong)', false],
    ['empty', false],
  ])('%s: %s', (condition, expected) => {
    const selections =
      "known: {Image: '*'}, wrong: {Image: x}, lacking: {Company: x}, empty: {Company: null}";
    expect(firesOn(`${selections}, condition: ${condition}`)).toBe(expected);
  });

  test('a parent or a command line that was not logged is unknown', () => {
    const { ParentProcessName, ...old } = { ...LAUNCH, CommandLine: '' };
    for (const item of ['ParentImage: x', 'CommandLine: x']) {
      expect(firesOn(`s: {${item}}, condition: not s`)).toBe(true);
      expect(firesOn(`s: {${item}}, condition: not s`, old)).toBe(false);
    }
    expect(firesOn(only("CommandLine: ''"), old)).toBe(false);
  });

  test('on Sysmon 1, a test on a missing field is simply false', () => {
    const launch = { Channel: SYSMON, EventID: '1' };
    expect(firesOn('s: {Company: x}, condition: not s', launch)).toBe(true);
  });
});

test.each([
  [SYSMON, '1'],
  ['Security', '4688'],
])("on %s, Sysmon's field names may be in any case", (Channel, EventID) => {
  const rule = ruleOf(only('Commandline: x'), 'category: process_creation');
  expect(fires(rule, { Channel, EventID, CommandLine: 'x' })).toBe(true);
});
