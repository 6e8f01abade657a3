import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTypedTime, writeTypedTime } from './typed-time';

/** Half past midnight on Wednesday 30 December, in Berlin. */
const BERLIN = { timeZone: 'Europe/Berlin', now: Date.parse('2026-12-29T23:30:00Z') };
const read = (text, more = {}) => readTypedTime(text, { ...BERLIN, ...more });

test.each([
  '2019-03-04 14:05',
  ' "2019-03-04T14:05:00", ',
  '2019-03-04T13:05:00.0000000Z',
  '2019-03-04 07:05:00 -0600',
  '2019-03-04 15:05 UTC+2',
  '2019-03-04 14:05:00,000',
  '4 Mar 2019, 14:05:00',
  '04.03.2019, 14:05:00',
  '4. März 2019 14:05 Uhr',
  '2019/03/04 14:05:00',
  '２０１９年３月４日　１４時５分',
  'March 4, 2019 2:05\u202fPM',
  '\u200e4 Mar\u200e 2019 14:05',
  '[04/Mar/2019:14:05:00 +0100]',
  'Mon, 04 Mar 2019 14:05:00 +0100',
  '1551704700',
  '1551704700000',
])('reads %j', (text) => {
  expect(read(text)).toEqual({ time: Date.parse('2019-03-04T13:05:00Z') });
});

test.each([
  ['00:10', '2026-12-29T23:10:00Z'],
  ['yesterday 3pm', '2026-12-29T14:00:00Z'],
  ['gestern 14 Uhr', '2026-12-29T13:00:00Z'],
  ['2 hours ago', '2026-12-29T21:30:00Z'],
  ['now', '2026-12-29T23:30:00Z'],
  ['Friday 17:00', '2026-12-25T16:00:00Z'],
  ['3/14/2019 2:05 PM', '2019-03-14T13:05:00Z'],
  ['14/3/2019 14:05', '2019-03-14T13:05:00Z'],
  ['2019-07-04 14:05:00.5', '2019-07-04T12:05:00.500Z'],
])('reads %j by the zone’s own day and offset', (text, time) => {
  expect(read(text)).toEqual({ time: Date.parse(time) });
});

test('looks ahead for a time that is due', () => {
  expect(read('Friday 17:00', { ahead: true })).toEqual({ time: Date.parse('2027-01-01T16:00Z') });
});

test.each([
  ['3/4/2019 14:05', 'dayOrMonth'],
  ['2019-03-04', 'noTimeOfDay'],
  ['2019-03-31 02:30', 'skipped'],
  ['2019-02-30 10:00', 'unread'],
  ['2019-03-04 25:00', 'unread'],
  ['14:05 - 15:00', 'unread'],
  ['not before 14:05', 'unread'],
  ['1960-01-01 10:00', 'unread'],
  ['', 'unread'],
])('refuses %j', (text, problem) => {
  expect(read(text)).toEqual({ problem });
});

test('says when clocks showed a time twice', () => {
  expect(read('2019-10-27 02:30')).toEqual({ time: Date.parse('2019-10-27T00:30Z'), twice: true });
});

test('reads back what it wrote', () => {
  const zones = fc.constantFrom('UTC', 'Europe/Berlin', 'America/St_Johns', 'Asia/Kathmandu');
  const aroundAChange = fc.integer({ min: 1_572_134_400_000, max: 1_572_141_600_000 });
  const times = fc.oneof(aroundAChange, fc.integer({ min: 1e12, max: 2e12 }));
  fc.assert(
    fc.property(times, zones, (time, timeZone) => {
      expect(read(writeTypedTime(time, timeZone), { timeZone })).toEqual({ time });
    }),
    { seed: 17, numRuns: 60 },
  );
});
