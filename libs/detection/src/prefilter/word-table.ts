import { DASH_CODES, DASH_MARK_CODE, FOLDED } from './alphabet';
import { hashOf, type KeyedWord } from './grams';

export type Report = (payloads: Int32Array, from: number, to: number) => void;

// The cells of an entry.
const GRAM = 0;
const SHAPE = 1;
const TEXT_AT = 2;
const PAYLOADS_AT = 3;
const REPORTED_IN = 4;
const CELLS = 5;

// A shape holds the text's length in its lowest byte, then the gram's offset, then these.
const AT_START = 1 << 16;
const AT_END = 1 << 17;

/** Scans are numbered afresh from here, long before a cell would overflow. */
const LAST_SCAN = 1 << 16;

/**
 * Words by their gram. It is packed into a few flat arrays because waiting for memory, not
 * computing, is what limits matching. A word has at most 255 characters.
 */
export class WordTable {
  private readonly shift: number;
  /** By bucket, where its entries begin. */
  private readonly buckets: Int32Array;
  private readonly entries: Int32Array;
  private readonly texts: Uint16Array;
  private readonly payloads: Int32Array;
  private scan = 0;

  constructor(
    words: KeyedWord[],
    private readonly report: Report,
  ) {
    this.shift = Math.clz32(words.length);
    this.buckets = new Int32Array(2 ** (32 - this.shift) + 1);
    this.entries = new Int32Array((words.length + 1) * CELLS);
    this.texts = new Uint16Array(words.reduce((sum, { word }) => sum + word.text.length, 0));

    const payloads: number[] = [];
    let entry = 0;
    let unit = 0;
    let bucket = 0;
    const bucketOf = ({ gram }: KeyedWord) => hashOf(gram) >>> this.shift;
    for (const keyed of words.toSorted((a, b) => bucketOf(a) - bucketOf(b))) {
      const { text, atStart, atEnd } = keyed.word;
      while (bucket <= bucketOf(keyed)) this.buckets[bucket++] = entry;
      const anchors = (atStart ? AT_START : 0) | (atEnd ? AT_END : 0);
      const shape = text.length | (keyed.offset << 8) | anchors;
      this.entries.set([keyed.gram, shape, unit, payloads.length], entry);
      entry += CELLS;
      for (let at = 0; at < text.length; at++) this.texts[unit++] = text.charCodeAt(at);
      for (const payload of keyed.word.payloads) payloads.push(payload);
    }
    this.buckets.fill(entry, bucket);
    this.entries[entry + PAYLOADS_AT] = payloads.length;
    this.payloads = Int32Array.from(payloads);
  }

  beginScan(): void {
    if (++this.scan < LAST_SCAN) return;
    for (let cell = REPORTED_IN; cell < this.entries.length; cell += CELLS) this.entries[cell] = 0;
    this.scan = 1;
  }

  /** Reports the words that are in the text around a gram ending at `index`, once in each scan. */
  find(gram: number, text: string, index: number): void {
    const { buckets, entries, scan } = this;
    const bucket = hashOf(gram) >>> this.shift;
    const end = buckets[bucket + 1] as number;
    for (let entry = buckets[bucket] as number; entry < end; entry += CELLS) {
      if (entries[entry + GRAM] !== gram || entries[entry + REPORTED_IN] === scan) continue;
      if (!this.isAt(entry, text, index)) continue;
      entries[entry + REPORTED_IN] = scan;
      const from = entries[entry + PAYLOADS_AT] as number;
      this.report(this.payloads, from, entries[entry + CELLS + PAYLOADS_AT] as number);
    }
  }

  private isAt(entry: number, text: string, index: number): boolean {
    const shape = this.entries[entry + SHAPE] as number;
    const length = shape & 0xff;
    const start = index - ((shape >> 8) & 0xff);
    const rest = text.length - start - length;
    if (shape & AT_START ? start !== 0 : start < 0) return false;
    if (shape & AT_END ? rest !== 0 : rest < 0) return false;
    const first = this.entries[entry + TEXT_AT] as number;
    for (let at = 0; at < length; at++) {
      const expected = this.texts[first + at];
      const code = text.charCodeAt(start + at);
      if (expected === FOLDED[code]) continue;
      if (expected !== DASH_MARK_CODE || !DASH_CODES.includes(code)) return false;
    }
    return true;
  }
}
