import { expect, test } from 'vitest';
import { parseTime } from './time';

test.each([
  ['2024-02-29T23:59:59.9999999Z', undefined, '2024-02-29T23:59:59.9999999Z'],
  ['2024-03-05T10:20:30.5-0600', 'Asia/Tokyo', '2024-03-05T16:20:30.5Z'],
  ['2024-03-05 10:20:30.123456 UTC', undefined, '2024-03-05T10:20:30.123456Z'],
  ['2024-03-05 10:20:30', '+05:30', '2024-03-05T04:50:30Z'],
  ['2024-03-31 01:30:00', 'Europe/Berlin', '2024-03-31T00:30:00Z'],
  ['2024-03-31 03:30:00', 'Europe/Berlin', '2024-03-31T01:30:00Z'],
  ['2024-10-27 02:30:00', 'Europe/Berlin', '2024-10-27T00:30:00Z'],
  ['2024-10-27 03:30:00', 'Europe/Berlin', '2024-10-27T02:30:00Z'],
])('%s in %s is %s', (text, zone, time) => {
  expect(parseTime(text, zone)).toMatchObject({ time, timeMs: Date.parse(time) });
});

test.each(['2023-02-29T00:00:00.000Z', '2024-13-01 00:00:00', '01/02/2024 10:00:00', ''])(
  '%j is not guessed at',
  (text) => expect(parseTime(text)).toBeUndefined(),
);
