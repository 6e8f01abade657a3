import { expect, test } from 'vitest';
import { read, upTo } from '../test/support';
import { describeEvent } from './products';

const AUDIT = 'type=USER msg=audit(1709634030.123:1): ';
const SYSLOG = '2024-03-05T10:20:30Z web1 ';
const long = (text) => text.repeat(2_000_000 / text.length);

// A pattern that tried each of these from every place would not end.
test.each([
  ['one word', AUDIT + long('a')],
  ['open braces', AUDIT + long('a={ ')],
  ['messages in messages', AUDIT + long("msg='")],
  [
    'one name with many values',
    AUDIT +
      upTo(200_000)
        .map((n) => `b=${n}`)
        .join(' '),
  ],
  ['users of sudo', `${SYSLOG}sudo: ana : TTY=${long(' ; USER=a')}`],
  ['terminals of sudo', `${SYSLOG}sudo: ana ${long(': TTY=')}`],
  ['addresses of sshd', `${SYSLOG}sshd: Failed password for ${long(' from a')}`],
  ['packets', `${SYSLOG}kernel: ${long(' SRC=a DST=b ')}`],
  ['structured data', `${SYSLOG}app: a\n<1>1 ${SYSLOG}app - - [a ${long('b="c" ')}]`],
  ['a time of spaces', `time,a\n2024-03-05T10:20:30Z,1\nMar${long(' ')}x,1`],
  ['a long name', `{"time":1709634030}\n{"time":1709634030,"${long('a')}":1}`],
])('a record of %s is read', async (_, text) => {
  const { events } = await read(text);
  expect(events.map((event) => describeEvent(event))).not.toEqual([]);
});
