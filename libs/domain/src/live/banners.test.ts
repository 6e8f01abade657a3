import { expect, test } from 'vitest';
import { byUrgency, showsEnforcementBanner, upgradeWording } from './banners';

const WEEK = 7 * 86_400_000;
const due = {
  isFlagOn: true,
  mayViewCiso: true,
  mayChangeRigenSettings: true,
  validASRM: 0,
  closedAt: undefined,
};

test.each([
  [{}, true],
  [{ isFlagOn: false }, false],
  [{ mayViewCiso: false }, false],
  [{ mayChangeRigenSettings: false }, false],
  [{ validASRM: 1 }, false],
  [{ validASRM: undefined }, false],
  [{ closedAt: 1 }, false],
  [{ closedAt: 0 }, true],
])('the enforcement banner with %o, a week after time zero: %s', (change, shown) => {
  expect(showsEnforcementBanner({ ...due, ...change }, WEEK)).toBe(shown);
});

test('the upgrade wording changes on 1 February 2025 at 08:00 UTC', () => {
  expect(upgradeWording(Date.parse('2025-02-01T07:59:59.999Z'))).toBe('announced');
  expect(upgradeWording(Date.parse('2025-02-01T08:00:00Z'))).toBe('overdue');
});

test('errors come before warnings, and those before information', () => {
  const tones = ['info', 'warning', 'error', 'warning'] as const;
  const sorted = byUrgency(tones.map((tone, id) => ({ tone, id })));
  expect(sorted.map(({ id }) => id)).toEqual([2, 1, 3, 0]);
});
