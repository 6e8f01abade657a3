import type { Skipped } from './indicator';

const ONE_WORD = /^(?:[-*•] )?([\p{L}\d][\p{L}\d._\\$-]{1,62})[,;]?$/u;
/** What sets a name apart from a plain word, a number or a date. */
const isName = (word: string) => /\p{L}/u.test(word) && /[\d\\$]|\.\p{L}/u.test(word);
const HEADING = /^(?:sha-?\d+|md5|ipv[46]|c2)s?$/i;

/** Entries of a list that are no indicators, such as a host's name. Left out, they would pass for not seen. */
export function* loneNames(text: string, linesRead: ReadonlySet<number>): Generator<Skipped> {
  for (const [index, written] of text.split('\n').entries()) {
    const line = index + 1;
    const word = linesRead.has(line) ? undefined : ONE_WORD.exec(written.trim())?.[1];
    if (word && isName(word) && !HEADING.test(word)) yield { reason: 'name', text: word, line };
  }
}
