import { expect, test } from 'vitest';
import { isSame, mergeEdits } from './merge';

test('each keeps the fields that only they changed', () => {
  const begun = { name: 'Cards', enabled: true, action: 'log' };
  expect(mergeEdits(begun, { ...begun, name: 'Card data' }, { ...begun, enabled: false })).toEqual({
    merged: { name: 'Card data', enabled: false, action: 'log' },
    overruled: [],
  });
});

test('where both changed a field differently, mine stands and theirs is named', () => {
  const [begun, mine, theirs] = [
    { action: 'log', enabled: true },
    { action: 'warn', enabled: false },
    { action: 'block', enabled: false },
  ];
  expect(mergeEdits(begun, mine, theirs)).toEqual({ merged: mine, overruled: ['block'] });
});

test('a tag that either added is there once, and one that either removed stays away', () => {
  const tags = (values) => [...values].map((value) => ({ label: 'Site', value }));
  expect(mergeEdits(tags('abc'), tags('bcdf'), tags('acef')).merged).toEqual(tags('cefd'));
});

test('named items are merged field by field', () => {
  const groups = (links, files) => [
    {
      name: 'threats',
      features: [
        { name: 'links', status: links },
        { name: 'files', status: files },
      ],
    },
  ];
  expect(mergeEdits(groups('off', 'off'), groups('on', 'off'), groups('off', 'on')).merged).toEqual(
    groups('on', 'on'),
  );
});

test('an undefined field is an absent one, but a shorter list is another', () => {
  expect(isSame({ a: 1, b: undefined }, { a: 1 })).toBe(true);
  expect(isSame({ a: [1] }, { a: [1, 2] })).toBe(false);
});
