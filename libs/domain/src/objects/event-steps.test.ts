import { expect, test } from 'vitest';
import { knownFromEvent, knownFromRecord } from './event-steps';
import { writeTrail } from './trail';

const ip = (id) => ({ kind: 'ip', id, name: id });
const [parent, child] = ['pc:4:1000', 'pc:8:2000'].map((id) => ({ kind: 'process', id, name: id }));
const common = Object.entries({
  'source.ip': '10.0.0.5',
  'source.port': '50123',
  'destination.ip': '203.0.113.48',
  'destination.port': '443',
  'network.transport': 'tcp',
  'user.name': 'ana',
  'process.pid': '8',
  'process.executable': 'C:\\tool.exe',
  'process.command_line': 'tool -p secret',
}).map(([name, value]) => ({ name, value }));

test('each address of a record gets the port of its own side', () => {
  const contextOf = (id) => knownFromRecord(common, ip(id)).context;
  expect(contextOf('203.0.113.48')).toEqual({ port: '443', protocol: 'tcp', account: 'ana' });
  expect(contextOf('10.0.0.5').port).toBe('50123');
  expect(contextOf('192.0.2.1')).toBeUndefined();
});

test("a record's command line goes to its own process, and into no link", () => {
  const known = knownFromRecord(common, child);
  expect(known).toEqual({ launch: { fullPath: 'C:\\tool.exe', commandLine: 'tool -p secret' } });
  expect(knownFromRecord(common, parent)).toEqual({});
  const link = writeTrail(new URLSearchParams(), [{ ...child, ...known }]);
  expect([...link]).toEqual([['open', 'process:pc:8:2000']]);
});

test("a timeline's command line goes whole to the process that started then, or not at all", () => {
  const commandLine = { name: 'CommandLine', value: 'tool' };
  const event = { time: 2000, description: '', objects: [parent, child], commandLine };
  expect(knownFromEvent(event, child)).toEqual({ launch: { commandLine: 'tool' } });
  expect(knownFromEvent(event, parent)).toEqual({});
  const cut = { ...event, commandLine: { ...commandLine, cut: true } };
  expect(knownFromEvent(cut, child)).toEqual({});
});

test("a timeline's connection goes to its address", () => {
  const connection = { address: '192.0.2.1', port: 22 };
  const event = { time: 0, description: '', objects: [], connection };
  expect(knownFromEvent(event, ip('192.0.2.1'))).toEqual({ context: { port: '22' } });
  expect(knownFromEvent(event, ip('192.0.2.2'))).toEqual({});
});
