import { END, START, SYMBOL_BITS, SYMBOLS } from './alphabet';
import { glanceFor } from './glance';
import { GRAM_LENGTH, gramMask, hashOf, keyWords, shifted, type Word } from './grams';
import { WordTable, type Report } from './word-table';

const PAIR = gramMask(2);
/** About 32 bits of the gate for each word, so that few grams pass it by chance. */
const SPARE_BITS = 5;

/**
 * Finds any number of words in one pass over a text. It looks at the last four symbols at each
 * place, and nearly always learns from one bit that no word is keyed by them.
 */
export class Scanner {
  private readonly table: WordTable;
  private readonly gate: Int32Array;
  private readonly shift: number;
  /** By the last two symbols, a bit for each length of short word that may end there. */
  private readonly shortEnds: Uint8Array | undefined;
  private readonly shortest: number;
  private readonly glance: RegExp | undefined;

  constructor(words: Word[], report: Report) {
    const keyed = keyWords(words);
    this.glance = glanceFor(words);
    this.table = new WordTable(keyed, report);
    this.shift = Math.min(20, Math.clz32(words.length) - SPARE_BITS);
    this.gate = new Int32Array(2 ** (32 - this.shift - 5));
    this.shortest = words.reduce((least, { text }) => Math.min(least, text.length), Infinity);

    for (const { gram, gramLength } of keyed) {
      if (gramLength === GRAM_LENGTH) {
        const bit = hashOf(gram) >>> this.shift;
        this.gate[bit >> 5] = (this.gate[bit >> 5] ?? 0) | (1 << bit);
        continue;
      }
      this.shortEnds ??= new Uint8Array(PAIR + 1);
      // Any symbol may come before a word of one.
      const step = gramLength === 1 ? 1 << SYMBOL_BITS : Infinity;
      for (let pair = gram & PAIR; pair <= PAIR; pair += step) {
        this.shortEnds[pair] = (this.shortEnds[pair] ?? 0) | (1 << gramLength);
      }
    }
  }

  /** Reports each word that is in the text. */
  scan(text: string): void {
    const { length } = text;
    if (length < this.shortest || this.glance?.test(text) === false) return;
    const { gate, shift, shortEnds, table } = this;
    const symbols = SYMBOLS;
    table.beginScan();
    let gram = START;
    for (let index = 0; index <= length; index++) {
      gram = shifted(gram, index < length ? (symbols[text.charCodeAt(index)] as number) : END);
      const bit = hashOf(gram) >>> shift;
      if ((gate[bit >> 5] as number) & (1 << bit)) table.find(gram, text, index);
      if (shortEnds === undefined) continue;
      const lengths = shortEnds[gram & PAIR] as number;
      for (let short = 1; lengths >> short; short++) {
        if (lengths & (1 << short)) table.find(gram & gramMask(short), text, index);
      }
    }
  }
}
