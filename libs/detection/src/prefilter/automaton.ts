import { ALPHABET_SIZE, END, START, SYMBOLS } from './alphabet';

export interface Word<Payload> {
  text: string;
  atStart: boolean;
  atEnd: boolean;
  payload: Payload;
}

interface State<Payload> {
  /** Where its transitions begin in the table. */
  row: number;
  depth: number;
  /** The words that go on from here, by their next symbol. */
  continuing: Word<Payload>[][];
  /** The state of the longest proper suffix; the root has none. */
  fallback: State<Payload> | undefined;
  found: Payload[];
  reportedIn: number;
}

const ROOT_ROW = ALPHABET_SIZE;

function symbolAt({ text, atStart, atEnd }: Word<unknown>, depth: number): number | undefined {
  const index = atStart ? depth - 1 : depth;
  if (index < 0) return START;
  if (index < text.length) return SYMBOLS[text.charCodeAt(index)];
  return atEnd && index === text.length ? END : undefined;
}

/**
 * Aho-Corasick, built as texts lead into it. Real logs reach a small part of the states, which
 * keeps start-up short and the table within the processor's cache.
 */
export class Automaton<Payload> {
  /** The next state's row, negated if words end there; 0 until it is worked out. */
  private table = new Int32Array(64 * ALPHABET_SIZE);
  private readonly states: State<Payload>[] = [];
  private readonly root: State<Payload>;
  private readonly shortest: number;
  private scans = 0;

  constructor(
    words: Word<Payload>[],
    private readonly report: (found: Payload[]) => void,
  ) {
    this.root = this.addState(words, 0, undefined);
    this.shortest = words.reduce((least, word) => Math.min(least, word.text.length), Infinity);
  }

  /** Reports the payload of every word in the text, at least once. */
  scan(text: string): void {
    const { length } = text;
    if (length < this.shortest) return;
    this.scans += 1;
    let row = this.step(ROOT_ROW, START);
    let table = this.table;
    for (let index = 0; index < length; index++) {
      const symbol = SYMBOLS[text.charCodeAt(index)] as number;
      const next = table[row + symbol] as number;
      if (next > 0) {
        row = next;
      } else {
        row = this.step(row, symbol);
        table = this.table;
      }
    }
    this.step(row, END);
  }

  private step(row: number, symbol: number): number {
    const next = this.table[row + symbol] as number;
    if (next > 0) return next;
    const state = this.follow(this.stateAt(row), symbol);
    // Once a scan is enough, however often a long text repeats a word.
    if (state.found.length > 0 && state.reportedIn !== this.scans) {
      state.reportedIn = this.scans;
      this.report(state.found);
    }
    return state.row;
  }

  private stateAt(row: number): State<Payload> {
    return this.states[row / ALPHABET_SIZE - 1] ?? this.root;
  }

  private follow(from: State<Payload>, symbol: number): State<Payload> {
    const known = this.table[from.row + symbol];
    if (known) return this.stateAt(Math.abs(known));

    const fallback = from.fallback ? this.follow(from.fallback, symbol) : this.root;
    const words = from.continuing[symbol];
    const to = words ? this.addState(words, from.depth + 1, fallback) : fallback;
    this.table[from.row + symbol] = to.found.length > 0 ? -to.row : to.row;
    return to;
  }

  private addState(words: Word<Payload>[], depth: number, fallback: State<Payload> | undefined) {
    const row = (this.states.length + 1) * ALPHABET_SIZE;
    if (row === this.table.length) {
      const larger = new Int32Array(2 * row);
      larger.set(this.table);
      this.table = larger;
    }
    const found = [...(fallback?.found ?? [])];
    const continuing: Word<Payload>[][] = [];
    for (const word of words) {
      const symbol = symbolAt(word, depth);
      if (symbol === undefined) found.push(word.payload);
      else (continuing[symbol] ??= []).push(word);
    }
    const state: State<Payload> = { row, depth, continuing, fallback, found, reportedIn: 0 };
    this.states.push(state);
    return state;
  }
}
