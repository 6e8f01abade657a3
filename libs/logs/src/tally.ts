import type { BatchResult } from './batch';
import type { LogEvent } from './event';
import { LIMITS } from './limits';

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Gathers what one batch gave. */
export class Tally {
  readonly events: LogEvent[] = [];
  readonly notes: string[] = [];
  zoneless = 0;
  #rejected = 0;
  #problems: string[] = [];
  #unnamed = 0;

  /** The sentence is made only if there is room for it. */
  problem(lostRecords: number, sentence: () => string) {
    this.#rejected += lostRecords;
    if (this.#problems.length < LIMITS.problemsPerBatch) this.#problems.push(sentence());
    else this.#unnamed++;
  }

  result(): BatchResult {
    const more = this.#unnamed ? [`${counted(this.#unnamed, 'more problem')} followed.`] : [];
    const { events, notes, zoneless } = this;
    const problems = [...this.#problems, ...more];
    return { events, notes, zoneless, rejected: this.#rejected, problems };
  }
}
