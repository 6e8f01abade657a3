// Tests on a folded value, as Lucene's regular expressions, which must cover the whole value.

import type { Comparison } from '@parapet/detection/filter/filter';
import { ANY_TEXT, patternLength, type Pattern } from '@parapet/detection/filter/pattern';
import { fold } from '@parapet/detection/values/fold';
import { parseNetwork } from '@parapet/detection/values/network';
import { parseNumber } from '@parapet/detection/values/number';
import { grouped } from '../objects/collections';
import { PIECE_OVERLAP } from './document';

export const literal = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** Past these, Lucene refuses to build the automaton. */
const [LONGEST_PATTERN, MOST_STARS] = [400, 5];
const CHUNK_LENGTH = 1500;

export const isExpressible = (pattern: Pattern) =>
  patternLength(pattern) <= LONGEST_PATTERN &&
  pattern.filter((part) => part === ANY_TEXT).length <= MOST_STARS;

/** A pattern that every value fits which fits this one, and that is short enough for a piece. */
export function widened(pattern: Pattern): Pattern {
  const texts = pattern.filter((part) => typeof part === 'string');
  const longest = texts.reduce((a, b) => (b.length > a.length ? b : a), '');
  return [ANY_TEXT, [...longest].slice(0, PIECE_OVERLAP / 2).join(''), ANY_TEXT];
}

function shapeOf(pattern: Pattern) {
  const start = pattern[0] === ANY_TEXT ? 1 : 0;
  const end = pattern.length > start && pattern.at(-1) === ANY_TEXT ? -1 : undefined;
  const inner = pattern.slice(start, end);
  const body = inner
    .map((part) =>
      typeof part === 'string' ? literal(fold(part)) : part === ANY_TEXT ? '.*' : '.',
    )
    .join('');
  // After a leading star, each wildcard in a choice multiplies the automaton's states.
  const standsAlone = inner.includes(ANY_TEXT) || (start > 0 && inner.length > 1);
  return { body: body || '()', before: start ? '.*' : '', after: end ? '.*' : '', standsAlone };
}

/** As few expressions as will do, since each passes over the index's terms once. */
export function patternExpressions(patterns: Pattern[]) {
  const byShape = grouped(patterns.map(shapeOf), (shape) =>
    shape.standsAlone ? shape : `${shape.before} ${shape.after}`,
  );
  return [...byShape.values()].flatMap((shapes) => {
    const [{ before, after }] = shapes;
    let length = 0;
    const chunks = grouped(shapes, ({ body }) =>
      Math.floor((length += body.length + 1) / CHUNK_LENGTH),
    );
    return [...chunks.values()].map(
      (chunk) => `${before}(${chunk.map(({ body }) => body).join('|')})${after}`,
    );
  });
}

const between = (low: number, high: number) => `(<${low}-${high}>&(0|[1-9][0-9]*))`;
const LARGEST_PLAIN = 999_999_999;

/** The least and the greatest whole number that pass. */
export function wholeBounds(comparison: Comparison, text: string) {
  const bound = Number(parseNumber(text));
  const [below, above] = [Math.floor(bound), Math.ceil(bound)];
  const bounds: Record<Comparison, [number, number]> = {
    eq: [above, below],
    lt: [-Infinity, above - 1],
    lte: [-Infinity, below],
    gt: [below + 1, Infinity],
    gte: [above, Infinity],
  };
  return bounds[comparison];
}

/** `sure` takes the plainly written numbers that pass, and `doubtful` all other spellings. */
export function numberExpressions(comparison: Comparison, text: string) {
  const [least, greatest] = wholeBounds(comparison, text);
  const [low, high] = [Math.max(least, 0), Math.min(greatest, LARGEST_PLAIN)];
  return {
    sure: low <= high ? [between(low, high)] : [],
    doubtful: ['0.+|[0-9]{10}.*|[0-9]+[^0-9].*|[^0-9a-z].*[0-9].*'],
  };
}

/** An IPv6 address has too many spellings, and one that starts with zeros may hold an IPv4 one. */
export function networkExpressions(text: string) {
  const [base, bits = 0] = parseNetwork(text) ?? [];
  const bytes = base?.toByteArray() ?? [];
  if (bytes.length === 4) {
    const octets = bytes.map((byte, at) => {
      const free = 2 ** (8 - Math.min(8, Math.max(0, bits - 8 * at))) - 1;
      return between(byte & ~free, byte | free);
    });
    return { sure: [octets.join('\\.')], doubtful: ['0*:[0:]*(ffff:.*|[0-9].*\\..*)'] };
  }
  const group = bits >= 16 ? 256 * (bytes[0] ?? 0) + (bytes[1] ?? 0) : 0;
  return {
    sure: [],
    doubtful: [`${group ? `0*${group.toString(16)}` : '[0-9a-f]*'}:[0-9a-f]*:.*`],
  };
}
