import { expect, test } from 'vitest';
import { treeRows } from './rows';

/** Draws the tree of `family` about the last of `line`. */
function drawn(family, line, { open = {}, root = {}, cut = false, state = 'whole' } = {}) {
  const node = (id) => ({ id, name: id, startedAt: 1, childCount: family[id]?.length ?? 0 });
  const nodes = line.map(node);
  Object.assign(nodes[0], root);
  const branchOf = ({ id }) => ({
    children: family[id].map(node),
    total: family[id].length,
    state,
  });
  return treeRows(
    { ancestors: nodes.slice(0, -1), process: nodes.at(-1), cut },
    { branchOf, isOpen: (id) => open[id] },
  ).map(({ level, type, id }) => `${level} ${type === 'process' ? id : type}`);
}

test('the top says what the logs lack', () => {
  expect(drawn({}, ['a'])).toEqual(['1 missingParent', '2 a']);
  expect(drawn({}, ['a'], { root: { startedAt: undefined } })).toEqual(['1 a']);
  expect(drawn({}, ['a'], { cut: true })).toEqual(['1 earlier', '2 a']);
});

test("an ancestor's other children show on request, and the line's own only once", () => {
  const family = { a: ['x', 'b'], b: ['c'] };
  const closed = ['1 missingParent', '2 a', '3 b', '4 c', '3 others'];
  expect(drawn(family, ['a', 'b'])).toEqual(closed);
  expect(drawn(family, ['a', 'b'], { open: { a: true } })).toEqual([...closed, '3 x']);
});

test('narrow branches open by themselves, unless they were closed', () => {
  const family = { a: ['b', 'wide'], b: ['c'], wide: [...'0123456789x'] };
  expect(drawn(family, ['a']).slice(2)).toEqual(['3 b', '4 c', '3 wide']);
  expect(drawn(family, ['a'], { open: { b: false } }).slice(2)).toEqual(['3 b', '3 wide']);
});

test('a branch that is not whole says so, and a loop ends', () => {
  expect(drawn({ a: ['b'] }, ['a'], { state: 'failed' }).at(-1)).toBe('3 failed');
  expect(drawn({ a: ['b'], b: ['a'] }, ['a']).slice(1)).toEqual(['2 a', '3 b']);
});
