import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowedMenuIds, denial, findEntry, listedItems } from './access';

const menu = {
  data: [
    { id: 5, sidebar: true, role: 'edit' },
    { id: 73, sidebar: false, role: 'view' },
    { id: 83, sidebar: true },
    { id: 84, sidebar: false },
    { id: 9001, sidebar: true, role: 'view', children: [{ id: 67, role: 'edit' }, { id: 601 }] },
    { id: 9002, sidebar: true, role: 'view', children: [{ id: 602, role: '' }] },
  ],
  previewFramework: { preReleaseIds: [888] },
};

test('allowed ids are the top-level items, children with a role, and previews', () => {
  expect(allowedMenuIds(menu)).toEqual(new Set([5, 73, 83, 84, 9001, 9002, 67, 888]));
});

test('a menu that gives no roles allows and lists its entries', () => {
  const data = [{ id: 5 }, { id: 73, sidebar: false }, { id: 9001, children: [{ id: 67 }] }];
  expect(allowedMenuIds({ data })).toEqual(new Set([5, 73, 9001, 67]));
  expect(listedItems({ data })).toEqual([data[0], data[2]]);
});

test('an empty role withholds an entry', () => {
  expect(allowedMenuIds({ data: [{ id: 5, role: '' }] })).toEqual(new Set());
});

test('the menu lists only entries with a role, and no empty parent', () => {
  const listed = listedItems(menu).map(({ id, children }) => [id, children?.map(({ id }) => id)]);
  expect(listed).toEqual([
    [5, undefined],
    [9001, [67]],
  ]);
  expect(findEntry(menu, 67)?.parent?.id).toBe(9001);
  expect(findEntry(menu, undefined)).toBeUndefined();
});

test.each([
  ['an open route', undefined, [5], [5], undefined],
  ['a key that neither list has', 601, [5], [5], { msg: 'router' }],
  ['nothing stored yet', 601, [5], [], { msg: 'app_router', currentMenuId: 601 }],
  ['a right that was withdrawn', 601, [5], [601], { msg: 'app_router', currentMenuId: 601 }],
  ['a right that was granted since', 601, [601], [5], undefined],
  ['an empty menu', 5, [], [], { msg: 'app_router', currentMenuId: 5 }],
])('%s', (_, key, allowed, stored, expected) => {
  expect(denial(key, new Set(allowed), new Set(stored))).toEqual(expected);
});

test('only the loaded menu opens a route, and 403 and logout always open', () => {
  const key = fc.integer({ min: 70, max: 80 });
  const keys = fc.array(key).map((ids) => new Set(ids));
  fc.assert(
    fc.property(key, keys, keys, (id, allowed, stored) => {
      expect(!denial(id, allowed, stored)).toBe(allowed.has(id) || id === 75 || id === 77);
    }),
    { seed: 1 },
  );
});
