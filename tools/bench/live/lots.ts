import { appendFileSync } from 'node:fs';
import { companyEvents } from '../hunt/company-events';

export const LOT_EVENTS = 1000;
const TIME = /(?<="SystemTime":")\d{4}(-[^"]+)/g;
const FIRST_YEAR = 1971;

/** One request's events, which are the only ones from `first` to `last`. */
export interface Lot {
  body: Buffer<ArrayBuffer>;
  first: number;
  last: number;
}

/**
 * A company's events without end. Making them would take a core from the platform, so they are made
 * once, and sent again and again with the next year written in, which makes them new events.
 */
export class Lots {
  readonly #made: { body: Buffer; years: number[]; days: string[] }[] = [];
  #taken = 0;

  constructor(events: number) {
    const next = companyEvents();
    while (this.#made.length * LOT_EVENTS < events) {
      const body = Buffer.from(Array.from({ length: LOT_EVENTS }, next).join(''));
      const times = [...body.toString('latin1').matchAll(TIME)];
      if (times.length !== LOT_EVENTS) throw new Error('An event has no time, or two.');
      const days = [times[0], times.at(-1)].map((time) => time?.[1] ?? '');
      this.#made.push({ body, years: times.map(({ index }) => index), days });
    }
  }

  /** Writes one round of them, and says how many events that is. */
  save(path: string) {
    for (const { body } of this.#made) appendFileSync(path, body);
    return this.#made.length * LOT_EVENTS;
  }

  next(): Lot {
    const [round, place] = [this.#taken / this.#made.length, this.#taken % this.#made.length];
    const { body: original = Buffer.alloc(0), years = [], days = [] } = this.#made[place] ?? {};
    this.#taken += 1;
    const [body, year] = [Buffer.from(original), String(FIRST_YEAR + Math.floor(round))];
    for (const at of years) body.write(year, at, 'latin1');
    const [first = 0, last = 0] = days.map((day) => Date.parse(year + day));
    return { body, first, last };
  }
}
