import { expect, test } from 'vitest';
import { placeAmong } from './place';

test.each([
  ['stays on a row that has moved', 'c', 'xyabcd', 'c', undefined],
  ['passes to the next row', 'b', 'acd', 'c', true],
  ['passes to the next row, although others have arrived', 'b', 'xyacd', 'c', true],
  ['skips rows that have left as well', 'b', 'ad', 'd', true],
  ['passes to the row that came from the next page', 'd', 'abce', 'e', true],
  ['passes to the last row at the end of the list', 'd', 'abc', 'c', true],
])('the place %s', (_, from, rows, key, isHeir) => {
  const among = [...rows];
  expect(placeAmong({ key: from, among: [...'abcd'] }, among)).toEqual({ key, among, isHeir });
});

test('an empty list has no place', () => {
  expect(placeAmong({ key: 'a', among: ['a'] }, [])).toBeUndefined();
});
