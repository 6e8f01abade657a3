import { END, START, SYMBOL_BITS, wordSymbolAt } from './alphabet';

/** A folded text to look for, and the numbers to report when it is found. */
export interface Word {
  text: string;
  atStart: boolean;
  atEnd: boolean;
  payloads: number[];
}

/** A gram is up to four symbols in a row, packed into one number. */
export const GRAM_LENGTH = 4;

export const gramMask = (length: number): number => (1 << (length * SYMBOL_BITS)) - 1;

const FULL_GRAM = gramMask(GRAM_LENGTH);

export const shifted = (gram: number, symbol: number): number =>
  ((gram << SYMBOL_BITS) | symbol) & FULL_GRAM;

/** The top bits are the well-mixed ones. */
export const hashOf = (gram: number): number => Math.imul(gram, 0x9e3779b1);

export interface KeyedWord {
  word: Word;
  gram: number;
  gramLength: number;
  /** Where in the word's text the gram's last symbol is. */
  offset: number;
}

/** Gives each word the gram that the fewest others share, which is seldom in logs too. */
export function keyWords(words: Word[]): KeyedWord[] {
  // About sixteen counters a word, so that few grams share one.
  const shift = Math.clz32(words.length) - 4;
  const counts = new Uint32Array(2 ** (32 - shift));
  const slotOf = (gram: number) => hashOf(gram) >>> shift;
  const countOf = (gram: number) => counts[slotOf(gram)] as number;
  for (const word of words) {
    eachGram(word, (gram) => (counts[slotOf(gram)] = countOf(gram) + word.payloads.length));
  }
  return words.map((word) => {
    const keyed = {
      word,
      gram: 0,
      gramLength: Math.min(symbolCount(word), GRAM_LENGTH),
      offset: 0,
    };
    let least = Infinity;
    eachGram(word, (gram, offset) => {
      if (countOf(gram) > least) return;
      least = countOf(gram);
      keyed.gram = gram;
      keyed.offset = offset;
    });
    return keyed;
  });
}

const symbolCount = ({ text, atStart, atEnd }: Word) =>
  text.length + Number(atStart) + Number(atEnd);

/** A word that is shorter than a gram is its own only gram. */
function eachGram(word: Word, visit: (gram: number, offset: number) => void): void {
  const { text, atStart, atEnd } = word;
  const last = atEnd ? text.length : text.length - 1;
  const first = Math.min(last, GRAM_LENGTH - (atStart ? 2 : 1));
  let gram = atStart ? START : 0;
  for (let offset = 0; offset <= last; offset++) {
    gram = shifted(gram, offset < text.length ? wordSymbolAt(text, offset) : END);
    if (offset >= first) visit(gram, offset);
  }
}
