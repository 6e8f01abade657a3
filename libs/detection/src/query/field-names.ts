import { distance } from 'fastest-levenshtein';
import { QueryError, type Span } from './query-error';

/** An event's time as ISO 8601 text. Every event has it. */
export const TIMESTAMP = '@timestamp';
/** The same in milliseconds since 1970, which is what a comparison of times becomes. */
export const MILLISECONDS = '@milliseconds';

/** The fields that a query may name, in any case. */
export class FieldNames {
  readonly #spellings = new Map<string, string[]>();

  constructor(names: Iterable<string>) {
    for (const name of new Set([TIMESTAMP, ...names])) {
      const key = name.toLowerCase();
      this.#spellings.set(key, [...(this.#spellings.get(key) ?? []), name]);
    }
  }

  has(name: string) {
    return this.#spellings.has(name.toLowerCase());
  }

  /** Every field that the name means: logs write both `ProcessId` and `ProcessID`. */
  resolve(name: string, written: Span = { text: name, start: 0 }): string[] {
    const found = this.#spellings.get(name.toLowerCase());
    if (!found) throw new QueryError('unknownField', written, this.#nearest(name.toLowerCase()));
    return found;
  }

  /** A slip of the finger first; else a name of which the typed one is a part, as `host` is. */
  #nearest(typed: string) {
    // Of two that are as near, a name with a dot was meant for a common field.
    const unlike = (key: string) => Number(key.includes('.') !== typed.includes('.'));
    const ranked = [...this.#spellings.keys()]
      .map((key) => ({ key, slips: distance(typed, key) }))
      .sort((a, b) => a.slips - b.slips || unlike(a.key) - unlike(b.key));
    const near =
      ranked.find(({ key }) => key === `${typed}.name`) ??
      ranked.find(({ slips }) => slips <= Math.max(1, typed.length / 3)) ??
      ranked.find(({ key }) => key.includes(typed));
    return near && this.#spellings.get(near.key)?.[0];
  }
}
