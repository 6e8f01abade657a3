import type { Fields } from '@parapet/detection/event';
import { fold } from '@parapet/detection/values/fold';

/** A capital, since that is what no folded value can hold. */
export const SEPARATOR = 'X';

/**
 * Every value of an event once, folded, and each between separators. A bare word is found here in
 * a fraction of the time that it takes in the JSON of the fields.
 */
export function wordsOf(...groups: Partial<Fields>[]) {
  const values = new Set<string>();
  for (const group of groups) {
    for (const name in group) {
      const value = group[name] ?? [];
      if (typeof value === 'string') values.add(value);
      else for (const each of value) values.add(each);
    }
  }
  let words = SEPARATOR;
  for (const value of values) words += fold(value) + SEPARATOR;
  return words;
}
