export const ANY_TEXT = 0;
export const ANY_CHARACTER = 1;
/** Any of `DASHES`. */
export const ANY_DASH = 2;

/** What Windows programs accept before a flag: hyphen, slash, en dash, em dash, horizontal bar. */
export const DASHES = ['-', '/', '–', '—', '―'];

export type PatternPart = string | typeof ANY_TEXT | typeof ANY_CHARACTER | typeof ANY_DASH;

/** Plain text and wildcards, which must cover a whole value. Nothing in it is escaped. */
export type Pattern = PatternPart[];

export type Position = 'whole' | 'start' | 'end' | 'anywhere';

/** Lets other text surround the pattern, as far as its position allows. */
export function placed(pattern: Pattern, position: Position): Pattern {
  const before: Pattern = position === 'end' || position === 'anywhere' ? [ANY_TEXT] : [];
  const after: Pattern = position === 'start' || position === 'anywhere' ? [ANY_TEXT] : [];
  return [...before, ...pattern, ...after];
}

/** The pieces between the given wildcards; the first and last are empty where one is at the edge. */
export function splitPattern(pattern: Pattern, wildcards: PatternPart[]): Pattern[] {
  let piece: Pattern = [];
  const pieces = [piece];
  for (const part of pattern) {
    if (wildcards.includes(part)) pieces.push((piece = []));
    else piece.push(part);
  }
  return pieces;
}

export const patternLength = (pattern: Pattern): number =>
  pattern.reduce<number>((sum, part) => sum + (typeof part === 'string' ? part.length : 1), 0);
