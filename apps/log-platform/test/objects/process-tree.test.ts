import { expect, test } from 'vitest';
import { desk, START } from '../../../cli/test/log-desk';

const HOST = 'pc7.corp.example';
const at = (seconds) => START + seconds * 1000;
const id = (pid, seconds) => `${HOST}:${pid}:${at(seconds)}`;
const names = (nodes) => nodes.map(({ name }) => name);

let recordId = 0;
const from = (provider, channel) => (seconds, eventId, data) => ({
  ...{ provider, channel, computer: HOST, eventId, data },
  time: new Date(at(seconds)).toISOString(),
  recordId: ++recordId,
});
const sysmon = from('Microsoft-Windows-Sysmon', 'Microsoft-Windows-Sysmon/Operational');
const security = from('Microsoft-Windows-Security-Auditing', 'Security');

const guid = (number) => `{00000000-0000-0000-0000-${String(number).padStart(12, '0')}}`;
const running = (pid, name, prefix = '') => ({
  [`${prefix}ProcessGuid`]: guid(pid),
  [`${prefix}ProcessId`]: String(pid),
  [`${prefix}Image`]: `C:\\${name}`,
});
const audited = (seconds, pid, name, parentPid, more = {}) =>
  security(seconds, 4688, {
    NewProcessId: `0x${pid.toString(16)}`,
    NewProcessName: `C:\\${name}`,
    ProcessId: `0x${parentPid.toString(16)}`,
    SubjectUserName: 'ben',
    SubjectDomainName: 'CORP',
    ...more,
  });

async function treeOf(records) {
  const files = desk();
  const server = await files.open(files.log('pc.json', records), ...files.ruleFlags);
  return (part, processId, more = {}) =>
    server.get(`hunt/process-${part}?${new URLSearchParams({ processId, ...more })}`);
}

test('a tree follows GUIDs, or else pids and times', async () => {
  const probe = { ...running(20, 'probe.exe'), User: 'CORP\\ana' };
  const CommandLine = `probe ${'a'.repeat(400)} Needle`;
  const tree = await treeOf([
    sysmon(0, 1, { ...running(10, 'cmd.exe'), ...running(4, 'explorer.exe', 'Parent') }),
    sysmon(10, 1, { ...probe, CommandLine, ...running(10, 'cmd.exe', 'Parent') }),
    audited(10, 20, 'probe.exe', 10),
    sysmon(11, 11, { ...probe, TargetFilename: 'C:\\drop.dll' }),
    sysmon(12, 13, { ...probe, TargetObject: 'HKLM\\Run\\Up', Details: 'drop.dll' }),
    sysmon(13, 3, { ...probe, Initiated: 'true', DestinationIp: '192.0.2.7' }),
    sysmon(14, 5, probe),
    sysmon(15, 1, { ...running(24, 'net.exe'), ...running(10, 'cmd.exe', 'Parent') }),
    // The pid 100 is used twice, and 200 and 204 each name the other as parent.
    audited(100, 100, 'first.exe', 8),
    audited(110, 104, 'early.exe', 100),
    audited(200, 100, 'second.exe', 8),
    audited(210, 108, 'late.exe', 100),
    audited(300, 200, 'hen.exe', 204),
    audited(301, 204, 'egg.exe', 200),
  ]);

  const { process, ancestors } = await tree('lineage', id(20, 10));
  expect(ancestors).toMatchObject([
    { name: 'explorer.exe', childCount: 1 },
    { name: 'cmd.exe', startedAt: at(0), childCount: 2, alertCount: 0 },
  ]);
  expect(ancestors[0].startedAt).toBeUndefined();
  expect(process).toMatchObject({
    ...{ user: 'CORP\\ana', parentBy: 'guid', endedAt: at(14), childCount: 0 },
    alerts: [{ name: 'Ran probe', level: 'high' }],
  });
  expect(process.commandLine).toHaveLength(301);

  const children = async (parent, more?) => names((await tree('children', parent, more)).items);
  expect(await children(id(10, 0))).toEqual(['probe.exe', 'net.exe']);
  expect(await children(id(10, 0), { keyword: 'needle ANA' })).toEqual(['probe.exe']);
  expect(await children(id(10, 0), { alerted: true })).toEqual(['probe.exe']);
  expect(await children(id(10, 0), { alerted: false })).toEqual(['net.exe']);

  expect(await tree('activity', id(20, 10), { kind: 'registry' })).toMatchObject({
    process: { commandLine: CommandLine },
    counts: { file: 1, registry: 1, network: 1, other: 3 },
    items: [{ time: at(12), log: 'Sysmon 13', value: 'drop.dll' }],
    total: 1,
  });

  expect(await children(id(100, 100))).toEqual(['early.exe']);
  expect(await children(id(100, 200))).toEqual(['late.exe']);
  const late = await tree('lineage', id(108, 210));
  expect(late.process).toMatchObject({ parentBy: 'pid', user: 'CORP\\ben' });
  expect(names(late.ancestors)).toEqual(['PID 8', 'second.exe']);
  expect(names((await tree('lineage', id(204, 301))).ancestors)).toEqual(['hen.exe']);
});
