import { DASH_MARK } from './alphabet';
import type { Word } from './grams';

/** Beyond this, the expression is no faster than the scan. */
const MOST_WORDS = 32;

/**
 * An expression that finds at least what a scan for a few words would, several times faster, so
 * that most texts need no scan. It has no repetition, and so cannot backtrack far.
 */
export function glanceFor(words: Word[]): RegExp | undefined {
  if (words.length > MOST_WORDS) return undefined;
  const alternatives = words.map(({ text, atStart, atEnd }) => {
    const source = text
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/[^ -~]/g, '[^ -~]')
      .replaceAll(DASH_MARK, '[^a-z]');
    return `${atStart ? '^' : ''}${source}${atEnd ? '$' : ''}`;
  });
  // The flag does not know that these two fold to ASCII.
  return new RegExp([...alternatives, '[\u212a\u017f]'].join('|'), 'i');
}
