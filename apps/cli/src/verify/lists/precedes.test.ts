import fc from 'fast-check';
import { expect, test } from 'vitest';
import { precedes } from './precedes';

const byUnits = (a, b) => (a < b ? -1 : Number(a > b));
const ORDERS = [
  byUnits,
  (a, b) => byUnits(a.toLowerCase(), b.toLowerCase()),
  (a, b) => byUnits(a.toUpperCase(), b.toUpperCase()),
  (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)),
  ...['en', 'de', 'ja', 'sv'].map((locale) => new Intl.Collator(locale).compare),
  new Intl.Collator('en', { numeric: true }).compare,
];

test('no usual collation disagrees with it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abzABZ019 -_.äÖ山😀'), maxLength: 4 });
  fc.assert(
    fc.property(text, text, (a, b) => !precedes(a, b) || ORDERS.every((order) => order(a, b) < 0)),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  ['alpha', 'beta', true],
  ['Host 1', 'Host 2', true],
  [9, 10, true],
  ['host10', 'host9', false],
  ['Zebra', 'apple', false],
  ['beta', 'alpha', false],
])('%s before %s: %s', (one, other, expected) => {
  expect(precedes(one, other)).toBe(expected);
});
