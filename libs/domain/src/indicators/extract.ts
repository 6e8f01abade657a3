import { collect, type Extraction, type Refusal } from './collect';
import { LOOKUP_LIMITS, type Found } from './indicator';
import { loneNames } from './lone-names';
import { readLink } from './read-link';
import { withDots } from './read-word';
import { plainText, scan } from './scan';
import { decodeEscapes } from './sources/escapes';
import { passagesOf } from './sources/table';

/** Everything in prose, a list, a table, HTML or JSON, in time linear in its length. */
export function* findIn(source: string): Generator<Found> {
  const plain = plainText(decodeEscapes(source));
  const linesRead = new Set<number>();
  for (const { text, line, holdsDomains, uncut } of passagesOf(plain)) {
    for (const [found, breaks] of scan(text, holdsDomains)) {
      linesRead.add(line + breaks);
      yield 'reason' in found ? { ...found, line: line + breaks } : found;
    }
    const [whole] = uncut ? readLink(withDots(uncut)) : [];
    if (whole && 'type' in whole) {
      yield { reason: 'wholeLine', text: whole.value, indicator: whole, line };
    }
  }
  yield* loneNames(plain, linesRead);
}

export const isTooLarge = (text: string) =>
  text.length > LOOKUP_LIMITS.bytes || new TextEncoder().encode(text).length > LOOKUP_LIMITS.bytes;

export const extractIndicators = (text: string): Extraction | Refusal =>
  isTooLarge(text) ? { refused: 'tooLarge' } : collect(findIn(text));
