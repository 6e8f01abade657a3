import { ANY_DASH, DASHES, type Pattern } from '../../filter/pattern';
import { LIMITS } from '../../limits';
import { counted, RuleError } from '../rule-error';

const AT_DASHES = new RegExp(`([${DASHES.join('')}])`);

/** Each dash becomes a wildcard, which stands for all the permutations without listing them. */
export const windash = (pattern: Pattern): Pattern =>
  pattern.flatMap((part): Pattern => {
    if (typeof part !== 'string') return [part];
    const pieces = part.split(AT_DASHES).filter(Boolean);
    return pieces.map((piece) => (DASHES.includes(piece) ? ANY_DASH : piece));
  });

/** The plain texts that a pattern stands for. An encoding needs them listed. */
export function spellings(pattern: Pattern): string[] {
  let texts = [''];
  for (const part of pattern) {
    if (typeof part === 'string') texts = texts.map((text) => text + part);
    else if (part === ANY_DASH) texts = texts.flatMap((text) => DASHES.map((dash) => text + dash));
    else throw new RuleError('a wildcard cannot be encoded; write \\* or \\? for the character');
    if (texts.length > LIMITS.permutations) {
      throw new RuleError(`windash gives more than ${counted(LIMITS.permutations)} permutations`);
    }
  }
  return texts;
}
