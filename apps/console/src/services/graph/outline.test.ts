import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toOutline } from './outline';

const flatten = (branches) => branches.flatMap((branch) => [branch, ...flatten(branch.children)]);

test('a process hangs under the one that started it, and still names its user', () => {
  const nodes = ['user', 'process', 'process'].map((kind) => ({ kind }));
  const [ran, started] = [0, 1].map((source) => ({ source, target: 2 }));
  expect(toOutline({ nodes, edges: [ran, started] })).toMatchObject([
    { node: 0, children: [] },
    { node: 1, children: [{ node: 2, from: started, also: [ran] }] },
  ]);
});

test('every node and edge appears once, cycles and loops included', () => {
  const nodes = Array.from({ length: 8 }, (_, node) => ({ kind: node % 2 ? 'process' : 'host' }));
  const edge = fc.record({ source: fc.nat(7), target: fc.nat(7) });
  fc.assert(
    fc.property(fc.array(edge, { maxLength: 30 }), (edges) => {
      const branches = flatten(toOutline({ nodes, edges }));
      const drawn = branches.flatMap(({ from, also }) => [from ?? [], also].flat());
      expect(branches.map(({ node }) => node).sort()).toEqual([...nodes.keys()]);
      expect([drawn.length, new Set(drawn).size]).toEqual([edges.length, edges.length]);
    }),
    { seed: 1 },
  );
});
