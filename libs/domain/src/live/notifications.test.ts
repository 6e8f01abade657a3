import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnread, newestOfType, notificationAge } from './notifications';

const MINUTE = 60_000;

test.each([
  [-MINUTE, { unit: 'now' }],
  [5 * MINUTE, { unit: 'now' }],
  [5 * MINUTE + 1, { unit: 'minute', count: 5 }],
  [60 * MINUTE, { unit: 'minute', count: 60 }],
  [60 * MINUTE + 1, { unit: 'hour', count: 1 }],
  [1_440 * MINUTE, { unit: 'hour', count: 24 }],
  [1_440 * MINUTE + 1, { unit: 'day', count: 1 }],
])('an age of %i ms reads as %o', (age, label) => {
  expect(notificationAge(0, age)).toEqual(label);
});

test('only what came after the last reading is unread', () => {
  expect([9, 10, 11].map((time) => isUnread(time, 10))).toEqual([false, false, true]);
});

test('an update replaces the notification with its id', () => {
  const task = { id: 'a', type: 1, time: 1, level: 'pending' };
  const done = { ...task, level: 'success' };
  expect(newestOfType([task, done], 1)).toEqual([done]);
});

test('keeps the 250 newest of each type, however many the other has', () => {
  const entries = fc.record({ type: fc.constantFrom(0, 1), time: fc.nat() });
  fc.assert(
    fc.property(fc.array(entries, { maxLength: 800, size: 'max' }), (list) => {
      const items = list.map((entry, id) => ({ ...entry, id: String(id) }));
      const times = list.filter(({ type }) => type === 0).map(({ time }) => time);
      expect(newestOfType(items, 0).map(({ time }) => time)).toEqual(
        times.sort((a, b) => b - a).slice(0, 250),
      );
    }),
    { seed: 43, numRuns: 30 },
  );
});
