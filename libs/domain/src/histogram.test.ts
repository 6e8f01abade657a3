import { expect, test } from 'vitest';
import { barSpan } from './histogram';

test.each([
  ['leaves the next bar its first second', 100, 250, 159],
  ['stops with the period', 220, 250, 250],
  ['takes the last second of the period', 190, 250, 250],
])('a bar %s', (_, start, end, to) => {
  expect(barSpan(start, 60, { from: 100, to: end })).toEqual({ from: start, to });
});
