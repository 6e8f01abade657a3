import { expect, test } from 'vitest';
import { hasMergeMarks, mergeLines } from './merge-lines';

const label = { a: 'Yours', b: 'Theirs' };

test('changes to different lines are both made', () => {
  const merged = mergeLines('a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nc\nd\n', label);
  expect([merged, hasMergeMarks(merged)]).toEqual(['A\nb\nc\nd\n', false]);
});

test('changes to the same line are both kept, and marked', () => {
  const merged = mergeLines('a\nb', 'a\nmine', 'a\ntheirs', label);
  expect(merged).toBe('a\n<<<<<<< Yours\nmine\n=======\ntheirs\n>>>>>>> Theirs');
  expect(hasMergeMarks(merged)).toBe(true);
});
