import { expect, test } from 'vitest';
import { riskBand } from './risk';

test.each([
  [0, 'low'],
  [30, 'low'],
  [30.1, 'medium'],
  [69.9, 'medium'],
  [70, 'high'],
  [100, 'high'],
  [-1, undefined],
  [101, undefined],
  [NaN, undefined],
  [null, undefined],
])('a score of %s is %s', (score, band) => {
  expect(riskBand(score)).toBe(band);
});
