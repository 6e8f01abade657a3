import { isUtf8 } from 'node:buffer';
import type { Position, TextBatch } from '../batch';
import { LIMITS, megabytes } from '../limits';
import { messageOf, type Tally } from '../tally';
import { advance, placeOf } from './position';

export const TOO_LARGE = `it is larger than the limit of ${megabytes(LIMITS.recordBytes)}`;
export const lostRecord = (place: string, reason: string) =>
  `The record at ${place} was left out: ${reason}.`;

/** A record that has been parsed. */
export interface Addable {
  /** Throws if it is no event. `place` stands in for a missing record id. */
  addTo(tally: Tally, raw: () => string, place: () => string, timezone?: string): void;
}

/** What the text formats share: records are taken in order, and named by line. */
export class TextRecords {
  readonly #bytes: Buffer;
  readonly #tally: Tally;
  readonly #timezone: string | undefined;
  #allUtf8: boolean;
  #position: Position;
  #offset = 0;

  constructor(bytes: Buffer, batch: TextBatch, tally: Tally) {
    this.#bytes = bytes;
    this.#tally = tally;
    this.#timezone = batch.timezone;
    this.#position = batch.start;
    this.#allUtf8 = isUtf8(bytes);
  }

  #place(offset: number): string {
    this.#position = advance(this.#position, this.#bytes.subarray(this.#offset, offset));
    this.#offset = offset;
    return placeOf(this.#position);
  }

  reject(start: number, reason: string) {
    this.#tally.problem(1, () => lostRecord(this.#place(start), reason));
  }

  /** False, with nothing counted, if `build` finds that the text is not one whole record. */
  add(start: number, end: number, build: (text: string) => Addable | undefined): boolean {
    try {
      if (end - start > LIMITS.recordBytes) throw new Error(TOO_LARGE);
      const text = this.#bytes.toString('utf8', start, end);
      const event = build(text);
      if (!event) return false;
      const place = () => this.#place(start);
      event.addTo(this.#tally, () => text, place, this.#timezone);
      if (!this.#allUtf8 && !isUtf8(this.#bytes.subarray(start, end))) this.#reportEncoding(start);
    } catch (error) {
      this.reject(start, messageOf(error));
    }
    return true;
  }

  /** For a record whose lines need not be next to one another. */
  addJoined(start: number, text: string, build: (text: string) => Addable) {
    try {
      if (text.length > LIMITS.recordBytes) throw new Error(TOO_LARGE);
      const place = () => this.#place(start);
      build(text).addTo(this.#tally, () => text, place, this.#timezone);
      if (!this.#allUtf8 && text.includes('\ufffd')) this.#reportEncoding(start);
    } catch (error) {
      this.reject(start, messageOf(error));
    }
  }

  #reportEncoding(start: number) {
    this.#allUtf8 = true;
    this.#tally.problem(
      0,
      () =>
        `From ${this.#place(start)}, some characters are not UTF-8 and were read as \ufffd. ` +
        'Save the file as UTF-8.',
    );
  }
}
