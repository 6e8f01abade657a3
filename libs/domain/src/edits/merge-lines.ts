import { merge } from 'node-diff3';

/** Combines two people's changes to a text. Where both changed the same lines, both stay, between marks. */
export function mergeLines(
  begun: string,
  mine: string,
  theirs: string,
  label: { a: string; b: string },
) {
  const lines = (text: string) => text.split('\n');
  return merge(lines(mine), lines(begun), lines(theirs), { label }).result.join('\n');
}

export const hasMergeMarks = (text: string) => /^(?:<{7}|>{7}) /m.test(text);
