import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, read, readPaths } from '../../test/support';
import { commonFields } from '../products';

const FAILED =
  'Failed password for invalid user a from 10.0.0.9 port 1 from 198.51.100.7 port 4242 ssh2';

test.each([
  `2024-03-05T11:20:30+01:00 WEB1 sshd[7]: ${FAILED}`,
  `-- Boot 1 --\n2024-03-05T11:20:30+0100 web1 sshd[7]: ${FAILED}\r\n`,
  `<38>1 2024-03-05T10:20:30Z web1 sshd 7 - [a@1 b="\\]"] ${FAILED}`,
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
