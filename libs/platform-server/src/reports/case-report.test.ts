import { expect, test } from 'vitest';
import { evenShare } from './case-report';

test('short alerts leave their room to long ones, and each keeps its first and last event', () => {
  expect(evenShare([1, 9, 5000, 70_000], 1000)).toBe(495);
  expect(evenShare([1, 9, 990], 1000)).toBeGreaterThanOrEqual(990);
  expect(evenShare(Array(2000).fill(3), 1000)).toBe(2);
});
