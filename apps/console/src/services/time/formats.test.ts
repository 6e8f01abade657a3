import { expect, test } from 'vitest';
import { createFormats } from './formats';

const JANUARY_NOON = Date.UTC(2026, 0, 15, 12);

test('a time takes the offset that its zone had on that day', () => {
  const berlin = createFormats('en', 'Europe/Berlin');
  expect(berlin.dateTime(JANUARY_NOON)).toBe('15 Jan 2026, 13:00:00');
  expect(berlin.time(Date.UTC(2026, 6, 15, 12))).toBe('14:00');
});

test('dates and numbers follow the language', () => {
  expect(createFormats('de', 'UTC').date(JANUARY_NOON)).toBe('15.01.2026');
  expect(createFormats('de', 'UTC').number(20000.5)).toBe('20.000,5');
  expect(createFormats('ja', 'UTC').date(JANUARY_NOON)).toBe('2026/01/15');
});

test.each([null, undefined, NaN, 1e18])('%s is a dash, never "Invalid Date"', (value) => {
  expect(createFormats('en', 'UTC').dateTime(value)).toBe('–');
});

test.each([
  [-5_000, 'now'],
  [59_999, 'now'],
  [60_000, '1 min ago'],
  [3_600_000, '1 hr ago'],
  [2 * 86_400_000, '2 days ago'],
])('an age of %i ms reads "%s"', (age, label) => {
  expect(createFormats('en', 'UTC').ago(JANUARY_NOON - age, JANUARY_NOON)).toBe(label);
});
