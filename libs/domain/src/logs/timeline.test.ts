import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortChannel } from './channel';
import { axisAround, lengthOf, placeOn } from './timeline';

const span = (firstEvent, lastEvent) => ({ firstEvent, lastEvent });
const spans = fc
  .tuple(
    fc.integer({ min: 0, max: 2e12 }),
    fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 1e12 })),
  )
  .map(([start, length]) => span(start, start + length));

test('every span lies within the axis around them all', () => {
  fc.assert(
    fc.property(fc.array(spans, { minLength: 1 }), (logs) => {
      for (const log of logs) {
        const { start, length } = placeOn(axisAround(logs), log);
        expect(Math.min(start, length)).toBeGreaterThanOrEqual(0);
        expect(start + length).toBeLessThanOrEqual(1 + Number.EPSILON);
      }
    }),
    { seed: 1 },
  );
});

test.each([
  [span(0, 999), 'before'],
  [span(3001, 4000), 'after'],
  [span(0, 2000), { start: 0, length: 0.5 }],
  [span(2500, 2500), { start: 0.75, length: 0 }],
])('on a zoomed axis, %j lies at %j', (log, place) => {
  expect(placeOn(span(1000, 3000), log)).toEqual(place);
});

test.each([
  [0, 0, 'second'],
  [90_000, 90, 'second'],
  [120_000, 2, 'minute'],
  [86_400_000, 24, 'hour'],
  [365 * 86_400_000, 365, 'day'],
  [1461 * 86_400_000, 4, 'year'],
])('%i ms are %i of the unit %s', (ms, amount, unit) => {
  expect(lengthOf(span(5, 5 + ms))).toEqual({ amount, unit });
});

test.each([
  ['Microsoft-Windows-Sysmon/Operational', 'Sysmon'],
  ['Microsoft-Windows-AppLocker/EXE and DLL', 'AppLocker/EXE and DLL'],
  ['Security', 'Security'],
])('%s is shown as %s', (channel, short) => {
  expect(shortChannel(channel)).toBe(short);
});
