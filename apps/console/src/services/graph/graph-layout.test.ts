import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOX, isUncluttered, layOutGraph } from './graph-layout';

/** "01 12" leads from node 0 to 1, and from 1 to 2. */
const edgesOf = (pairs) =>
  pairs.split(' ').map(([source, target]) => ({ source: +source, target: +target, label: 'ran' }));

test('a chain runs down the middle, in the order of its edges', () => {
  const { width, boxes } = layOutGraph(3, edgesOf('20 01'));
  expect(boxes.map(({ x }) => x)).toEqual([width / 2, width / 2, width / 2]);
  expect([0, 1, 2].sort((a, b) => boxes[a].y - boxes[b].y)).toEqual([2, 0, 1]);
});

test('no box or label covers another, with cycles, loops, double and stray edges', () => {
  const edge = fc.record({ source: fc.nat(9), target: fc.nat(9), label: fc.constant('wrote') });
  const graphs = [fc.integer({ min: 1, max: 9 }), fc.array(edge, { maxLength: 24, size: 'max' })];
  fc.assert(
    fc.property(...graphs, (count, edges) => {
      const { width, height, boxes, lines } = layOutGraph(count, edges);
      expect(boxes).toHaveLength(count);
      expect(lines.map((line) => line.edge)).toEqual(
        edges.filter(({ source, target }) => source < count && target < count),
      );
      expect(lines.map(({ path }) => path).join()).not.toContain('NaN');

      const areas = [
        ...boxes.map((box) => ({ ...box, ...BOX })),
        ...lines.map(({ label }) => ({ ...label, width: 38, height: 16 })),
      ];
      const covers = (a, b) =>
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
        Math.abs(a.y - b.y) < (a.height + b.height) / 2;
      expect(areas.filter((a) => areas.some((b) => a !== b && covers(a, b)))).toEqual([]);
      expect(areas.filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['a fork', '01 02 13', true],
  ['two edges between one pair', '01 01', true],
  ['four children', '01 02 03 04', true],
  ['five children', '01 02 03 04 05', false],
])('%s is uncluttered: %j is %s', (_, pairs, expected) => {
  const edges = edgesOf(pairs);
  const count = Math.max(...edges.map(({ target }) => target)) + 1;
  expect(isUncluttered(count, edges)).toBe(expected);
});
