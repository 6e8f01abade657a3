import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUncluttered, layOutGraph } from './graph-layout';

test('a chain runs down the middle', () => {
  const edges = [
    { source: 2, target: 0 },
    { source: 0, target: 1 },
  ];
  expect(layOutGraph(3, edges)).toEqual([1, 2, 0].map((row) => ({ x: 0.5, row })));
});

test('every node gets a place of its own, cycles and stray edges included', () => {
  const edge = fc.record({ source: fc.nat(22), target: fc.nat(22) });
  fc.assert(
    fc.property(fc.nat(20), fc.array(edge, { maxLength: 40 }), (count, edges) => {
      const places = layOutGraph(count, edges).map(({ x, row }) => `${x} ${row}`);
      expect([places.length, new Set(places).size]).toEqual([count, count]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['a fork', '01 02 13', true],
  ['two edges between one pair', '01 01', false],
  ['an edge within a row', '01 02 12', false],
  ['more children than a row holds', '01 02 03 04 05', false],
])('%s is uncluttered: %j is %s', (_, pairs, expected) => {
  const edges = pairs.split(' ').map(([source, target]) => ({ source: +source, target: +target }));
  const count = Math.max(...edges.map(({ target }) => target)) + 1;
  expect(isUncluttered(count, edges)).toBe(expected);
});
