import { expect, test } from 'vitest';
import { barSpan, tickUnit } from './histogram';

test.each([
  ['leaves the next bar its first second', 100, 250, 159],
  ['stops with the period', 220, 250, 250],
  ['takes the last second of the period', 190, 250, 250],
])('a bar %s', (_, start, end, to) => {
  expect(barSpan(start, 60, { from: 100, to: end })).toEqual({ from: start, to });
});

const DAY = 86_400;

test.each([
  [8, 0, 'second'],
  [DAY, 0, 'minute'],
  [2 * DAY, 0, 'dayAndTime'],
  [3 * DAY, 0, 'dayAndTime'],
  [30 * DAY, 0, 'day'],
  [30 * DAY, 2000 * DAY, 'date'],
  [3650 * DAY, 0, 'month'],
])('%i seconds that ended %i ago are ticked by the %s', (span, age, unit) => {
  expect(tickUnit({ from: 0, to: span }, span + age)).toBe(unit);
});
