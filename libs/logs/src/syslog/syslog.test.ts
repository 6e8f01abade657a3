import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, read, readPaths, upTo } from '../../test/support';
import { commonFields, describeEvent } from '../products';

const FAILED =
  'Failed password for invalid user a from 10.0.0.9 port 1 from 198.51.100.7 port 4242 ssh2';

test.each([
  `2024-03-05T11:20:30+01:00 WEB1 sshd[7]: ${FAILED}`,
  `-- Boot 1 --\n2024-03-05T11:20:30+0100 web1 sshd[7]: ${FAILED}\r\n`,
  `<38>1 2024-03-05T10:20:30Z web1 sshd 7 - [a@1 b="\\]"] ${FAILED}`,
  `97 <38>1 2024-03-05T10:20:30Z web1 sshd 7 - - ${FAILED}`,
  `<38>Mar 05 2024 10:20:30 web1 sshd[7]: ${FAILED}`,
  `2024-03-05 10:20:30 web1 /usr/sbin/sshd[7]: ${FAILED}`,
  `2024-03-05T10:20:30Z web1 auth.info sshd(pam_unix)[7]: ${FAILED}`,
])('%s', async (text) => {
  const { events, problems } = await read(text);
  expect([events.map(({ time }) => time), problems]).toEqual([['2024-03-05T10:20:30Z'], []]);
  expect(commonFields(events[0])).toMatchObject({
    'host.name': 'web1',
    'source.ip': '198.51.100.7',
    'event.outcome': 'failure',
  });
});

test("a time with no year lies in the year up to the file's date, and the summary says so", async () => {
  const lines = ['Dec 31 23:59:59', 'Jan  1 00:00:01'].map((time) => `${time} web1 cron[1]: x`);
  const folder = folderOf({ syslog: lines.join('\n') });
  utimesSync(join(folder, 'syslog'), 0, new Date('2024-01-02T00:00:00Z'));
  const [{ events, notes, zoneless }] = await readPaths([folder], { timezone: '+01:00' });
  expect(events.map(({ time }) => time)).toEqual(['2023-12-31T22:59:59Z', '2023-12-31T23:00:01Z']);
  expect([notes, zoneless]).toEqual([[expect.stringContaining('2024-01-02')], 2]);
});

test('an indented line continues its message, and any other is named', async () => {
  const sudo =
    '2024-03-05T10:20:30Z web1 sudo:   ana : TTY=pts/0 ; PWD=/ ; USER=root ; COMMAND=/bin/sh -c a ; b';
  const { events, problems } = await read(`${sudo}\n   c\nstray`);
  expect(events[0].fields).toMatchObject({ USER: 'root', COMMAND: '/bin/sh -c a ; b\n   c' });
  expect(problems).toEqual([expect.stringMatching(/^The record at line 3 /)]);
});

test('a message and its further lines stay in one batch', async () => {
  const message = `2024-03-05T10:20:30Z web1 app[1]: failed${'\n\tat a place'.repeat(40)}\n`;
  const { events, problems, batches } = await read(
    upTo(5000)
      .map(() => message)
      .join(''),
  );
  expect([events.length, problems, batches > 2]).toEqual([5000, [], true]);
});

test("the journal's JSON is syslog too", async () => {
  const entry = { __REALTIME_TIMESTAMP: '1709634030000001', _HOSTNAME: 'web1', _COMM: 'sshd' };
  const [event] = (await read(JSON.stringify({ ...entry, MESSAGE: [...Buffer.from(FAILED)] })))
    .events;
  expect(event).toMatchObject({ product: 'syslog', time: '2024-03-05T10:20:30.000001Z' });
  expect(commonFields(event)).toMatchObject({ 'host.name': 'web1', 'source.ip': '198.51.100.7' });
});

test('structured data has fields of its own', async () => {
  const { events } = await read(
    '<38>1 2024-03-05T10:20:30Z fw1 app - - [a@1 rule="[\\"x\\"]" n="2"]',
  );
  expect(events[0].fields).toMatchObject({ 'data.rule': '["x"]', 'data.n': '2' });
});

test.each([
  ['su[1]: FAILED SU (to root) ana on pts/0', { 'user.name': 'ana', 'event.outcome': 'failure' }],
  ["usermod[1]: add 'ana' to group 'sudo'", { 'user.target.name': 'ana', 'group.name': 'sudo' }],
  [
    'vsftpd: pam_unix(vsftpd:auth): authentication failure; uid=0 ruser= rhost=198.51.100.7  user=ana',
    { 'user.name': 'ana', 'source.ip': '198.51.100.7' },
  ],
])('%s says who did what', async (message, common) => {
  const { events } = await read(`Mar  5 10:20:30 web1 ${message}`);
  expect(commonFields(events[0])).toMatchObject(common);
});

test.each(['2024-03-05 10:20:30 status installed: a', '2024-03-05T10:20:30Z INFO main: started'])(
  "a program's own log is not given a host: %s",
  async (line) => expect((await read(line)).format).toBeUndefined(),
);

test('a message of only control characters still has a line to show', async () => {
  const { events } = await read('2024-03-05T10:20:30Z web1 app: \0');
  expect(describeEvent(events[0])).toBe('A record with no text');
});
