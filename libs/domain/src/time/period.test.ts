import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boundsOf,
  nameOfPeriod,
  periodFromQuery,
  periodOfLogs,
  PRESETS,
  readsAsPreset,
  rollingPeriod,
} from './period';

test.each([
  [86_400, '24h'],
  [86_399, 'custom'],
  [86_401, 'custom'],
  [604_800, '7d'],
  [2_592_000, '30d'],
])('a span of %i s reads as %s', (span, key) => {
  expect(periodFromQuery('100', String(100 + span))).toEqual({ key, from: 100, to: 100 + span });
});

test.each([
  [null, '5'],
  ['', '5'],
  ['5', '5'],
  ['6', '5'],
  ['-1', '5'],
  ['1.5', '5'],
  ['abc', '5'],
  ['1', '1798200000000'],
])('from=%s and to=%s name no period', (from, to) => {
  expect(periodFromQuery(from, to)).toBeUndefined();
});

test('a rolling period includes now and survives a link', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PRESETS), fc.integer({ min: 1e12, max: 4e12 }), (key, now) => {
      const period = rollingPeriod(key, now);
      expect(period.to * 1000).toBeGreaterThan(now);
      expect(period.to * 1000).toBeLessThanOrEqual(now + 300_000);
      expect(readsAsPreset(period, now)).toBe(true);
      expect(periodFromQuery(String(period.from), String(period.to))).toEqual(period);
    }),
    { seed: 1 },
  );
});

test('a shared "last 24 hours" is shown by its dates two days later', () => {
  const shared = Date.parse('2026-03-01T10:00:00Z');
  expect(readsAsPreset(rollingPeriod('24h', shared), shared + 2 * 86_400_000)).toBe(false);
});

test('the period of any logs holds them all, and a link can name it', () => {
  const time = fc.integer({ min: 0, max: 253_402_250_398_999 });
  fc.assert(
    fc.property(time, time, fc.boolean(), (one, other, isOneEvent) => {
      const [firstEvent, lastEvent] = [one, isOneEvent ? one : other].sort((a, b) => a - b);
      const { from, to } = periodOfLogs({ firstEvent, lastEvent }, 1);
      expect(from * 1000 <= firstEvent && lastEvent < to * 1000).toBe(true);
      expect(periodFromQuery(String(from), String(to))).toMatchObject({ from, to });
    }),
    { seed: 1 },
  );
});

test('logs of an unknown span leave nothing out, and keep their name', () => {
  const period = periodOfLogs({}, 500);
  expect(period).toEqual({ key: 'all', from: 0, to: 500 });
  expect([nameOfPeriod(period, 9e12), boundsOf(period)]).toEqual(['all', {}]);
});
