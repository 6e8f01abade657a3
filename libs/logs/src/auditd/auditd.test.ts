import { expect, test } from 'vitest';
import { read, upTo } from '../../test/support';
import { commonFields, describeEvent } from '../products';

const hex = (text) => Buffer.from(text).toString('hex').toUpperCase();
const event = (serial, records) =>
  Object.entries(records)
    .map(([type, text]) => `node=web1 type=${type} msg=audit(1709634030.123:${serial}): ${text}\n`)
    .join('');
const launch = (serial) =>
  event(serial, {
    SYSCALL:
      'arch=c000003e syscall=59 success=yes a0=55d0 ppid=7 pid=8 uid=1000 exe="/usr/bin/sh" key=(null)\x1dUID="ana"',
    EXECVE: `argc=3 a0="sh" a1="-c" a2_len=12 a2[0]=${hex('id; ')} a2[1]=${hex('ls ü')}`,
    PROCTITLE: `proctitle=${hex('sh\0-c')}`,
  });

test("a launch's records are one event, with its command line decoded", async () => {
  const { format, events } = await read(launch(1));
  expect(format).toBe('auditd');
  expect(events).toMatchObject([
    {
      time: '2024-03-05T10:20:30.123Z',
      fields: { a0: 'sh', syscall_a0: '55d0', proctitle: 'sh -c' },
    },
  ]);
  expect(describeEvent(events[0])).toBe('ana ran sh -c id; ls ü');
  expect(commonFields(events[0])).toMatchObject({
    'host.name': 'web1',
    'process.name': 'sh',
    'process.parent.pid': '7',
  });
});

test("a login and a connection give their addresses, from ausearch's output too", async () => {
  const login = event(1, {
    USER_LOGIN: `pid=5 uid=0 msg='op=login acct="ana" exe="/usr/sbin/sshd" addr=198.51.100.7 res=failed'`,
  });
  const connection = event(2, {
    SYSCALL: 'arch=c000003e syscall=42 success=yes',
    SOCKADDR: 'saddr=020001BBCB007109',
  });
  const { events, problems } = await read(['', login, connection].join('----\ntime->Tue Mar  5\n'));
  expect(problems).toEqual([]);
  expect(events.map(commonFields)).toMatchObject([
    { 'user.name': 'ana', 'source.ip': '198.51.100.7', 'event.outcome': 'failure' },
    { 'destination.ip': '203.0.113.9', 'destination.port': '443' },
  ]);
});

test('no event is split between batches', async () => {
  const { events, batches } = await read(upTo(8000).map(launch).join(''));
  expect([events.length, batches > 2]).toEqual([8000, true]);
});

test('interpreted output is refused with the mend', async () => {
  const { problem } = await read(
    'type=SYSCALL msg=audit(03/05/2024 10:20:30.123:1) : syscall=execve',
  );
  expect(problem).toContain('ausearch --raw');
});

const linesOf = (text) => text.split(/(?<=\n)/);
const woven = (serial) =>
  linesOf(launch(serial))
    .flatMap((line, at) => [line, linesOf(launch(serial + 100_000))[at]])
    .join('');

test('events whose records alternate are each whole, across batches too', async () => {
  const { events, batches } = await read(upTo(3000).map(woven).join(''));
  expect([events.length, batches > 1]).toEqual([6000, true]);
  expect(events.filter(({ fields }) => fields.type.length !== 3)).toEqual([]);
  expect([events[0].raw(), events[1].record]).toEqual([launch(1).trimEnd(), 'line 2']);
});

test('an event that comes again stays apart', async () => {
  const { events } = await read(launch(1).repeat(2));
  expect(events.map((each) => each.raw())).toEqual(Array(2).fill(launch(1).trimEnd()));
});

const commonOf = async (records) => commonFields((await read(event(1, records))).events[0]);

test('a bound port is no connection, and one that is under way has not failed', async () => {
  const socket = (call) =>
    commonOf({ SYSCALL: `arch=c000003e ${call}`, SOCKADDR: 'saddr=020001BBCB007109' });
  expect(await socket('syscall=49 success=yes')).not.toHaveProperty(['destination.ip']);
  expect(await socket('syscall=43 success=yes')).toHaveProperty(['source.ip'], '203.0.113.9');
  expect(await socket('syscall=42 success=no exit=-115')).not.toHaveProperty(['event.outcome']);
});

test.each([
  ['ffffff9c', '/etc/cron.d/job'],
  ['3', 'job'],
])('a file made from the folder %s is %s', async (folder, path) => {
  const made = event(1, { SYSCALL: `a0=${folder}`, CWD: 'cwd="/etc/cron.d"' });
  const paths = [
    '"." objtype=PARENT',
    '"." objtype=PARENT',
    '"job" objtype=CREATE',
    '"old" objtype=DELETE',
  ];
  const { events } = await read(
    made + paths.map((each) => event(1, { PATH: `name=${each}` })).join(''),
  );
  expect(commonFields(events[0])).toMatchObject({ 'file.path': path, 'event.action': 'creation' });
});

test('an apostrophe in a name does not end the message', async () => {
  expect(await commonOf({ USER_LOGIN: `msg='acct="o'neil" res=failed'` })).toMatchObject({
    'user.name': "o'neil",
    'event.outcome': 'failure',
  });
});
