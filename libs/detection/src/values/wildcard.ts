import { ANY_CHARACTER, ANY_TEXT, DASHES, patternLength, splitPattern } from '../filter/pattern';
import type { Pattern, PatternPart } from '../filter/pattern';

/** A piece of a pattern between stars. `at` and `find` give where it ends, or -1. */
interface Segment {
  at(text: string, index: number): number;
  find(text: string, from: number): number;
  ends(text: string, from: number): boolean;
}

const plainSegment = (literal: string): Segment => ({
  at: (text, index) => (text.startsWith(literal, index) ? index + literal.length : -1),
  find(text, from) {
    const index = text.indexOf(literal, from);
    return index < 0 ? -1 : index + literal.length;
  },
  ends: (text, from) => text.length - literal.length >= from && text.endsWith(literal),
});

function regexSource(part: PatternPart): string {
  if (typeof part === 'string') return part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return part === ANY_CHARACTER ? '.' : `[${DASHES.join('')}]`;
}

/** These expressions have no repetition, so they cannot backtrack. */
function steppedSegment(parts: Pattern): Segment {
  const source = parts.map(regexSource).join('');
  const search = (regex: RegExp) => (text: string, from: number) => {
    regex.lastIndex = from;
    return regex.test(text) ? regex.lastIndex : -1;
  };
  const findLast = search(new RegExp(`${source}$`, 'gsu'));
  const mostCodeUnits = 2 * patternLength(parts);
  return {
    at: search(new RegExp(source, 'ysu')),
    find: search(new RegExp(source, 'gsu')),
    ends: (text, from) => findLast(text, Math.max(from, text.length - mostCodeUnits)) >= 0,
  };
}

const segment = (parts: Pattern): Segment =>
  parts.every((part) => typeof part === 'string')
    ? plainSegment(parts.join(''))
    : steppedSegment(parts);

/** Takes the earliest place for each segment and never goes back, however many stars there are. */
export function compileWildcard(pattern: Pattern): (text: string) => boolean {
  const pieces = splitPattern(pattern, [ANY_TEXT]);
  const first = segment(pieces.shift() ?? []);
  const lastPiece = pieces.pop();
  if (!lastPiece) return (text) => first.at(text, 0) === text.length;

  const middle = pieces.map(segment);
  const last = segment(lastPiece);
  return (text) => {
    let index = first.at(text, 0);
    for (const next of middle) {
      if (index < 0) return false;
      index = next.find(text, index);
    }
    return index >= 0 && last.ends(text, index);
  };
}
