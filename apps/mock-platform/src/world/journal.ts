import type { OperationId } from '@parapet/api-contract';
import { LIMITS } from '../data/limits';

export interface JournalEntry {
  seq: number;
  /** The world's time when the call came, in milliseconds. */
  time: number;
  method: string;
  url: string;
  operationId?: OperationId;
  /** 0 when no answer was sent: not yet, the caller left, or a rule dropped the connection. */
  status: number;
  /** A rule holds the call, and its caller still waits. */
  pending?: boolean;
  durationMs: number;
  traceId?: string;
  customer?: string;
  requestBody?: string;
  responseBody?: string;
  /** A body was too long to keep whole. */
  truncated?: boolean;
  ruleId?: string;
  /** How a rule broke the connection. */
  fault?: 'drop' | 'hang';
  /** The world offers no such operation. */
  unmatched: boolean;
  violations: { side: 'request' | 'response'; field: string; rule: string; message: string }[];
}

export interface JournalReport {
  /** The latest calls, the oldest first. */
  items: JournalEntry[];
  /** Every call since the start or the last reset, kept or not. */
  total: number;
  /** The first calls that were unmatched or broke the contract. */
  problems: JournalEntry[];
  calls: Partial<Record<OperationId, number>>;
}

const isProblem = (entry: JournalEntry) => entry.unmatched || entry.violations.length > 0;
const bodiesOf = ({ requestBody = '', responseBody = '' }: JournalEntry) =>
  requestBody.length + responseBody.length;
const sizeOf = (entry: JournalEntry) => entry.url.length + bodiesOf(entry);
const ENTRY_BYTES = 400;

/** Copies the start of a long body, because a slice would keep all of it in memory. */
function shorten(body: string | undefined) {
  if (body === undefined || body.length <= LIMITS.journalBodyChars) return body;
  return Buffer.from(body.slice(0, LIMITS.journalBodyChars)).toString();
}

/** The latest calls to a world. */
export class Journal {
  #entries: JournalEntry[] = [];
  /** As last counted, since a call in flight gains its answer later. */
  #sizes: number[] = [];
  #problems: JournalEntry[] = [];
  #calls: JournalReport['calls'] = {};
  #total = 0;
  #chars = 0;

  /** Enters a call that is still in flight. It keeps its place when it is added. */
  open(entry: JournalEntry) {
    entry.pending = true;
    this.#enter(entry);
    this.#bound(entry);
  }

  /** Enters a call that has ended. */
  add(entry: JournalEntry) {
    if (!entry.pending) this.#enter(entry);
    else delete entry.pending;
    this.#bound(entry);
    // Kept apart, so that later calls cannot push a problem out of a test's sight.
    if (isProblem(entry) && this.#problems.length < LIMITS.journalProblems) {
      this.#problems.push(entry);
    }
  }

  #enter(entry: JournalEntry) {
    entry.seq = ++this.#total;
    this.#entries.push(entry);
    this.#sizes.push(0);
    const { operationId: id } = entry;
    if (id) this.#calls[id] = (this.#calls[id] ?? 0) + 1;
  }

  #bound(entry: JournalEntry) {
    const size = sizeOf(entry);
    entry.requestBody = shorten(entry.requestBody);
    entry.responseBody = shorten(entry.responseBody);
    if (sizeOf(entry) < size) entry.truncated = true;

    const index = this.#entries.lastIndexOf(entry);
    if (index < 0) return;
    this.#chars += sizeOf(entry) - (this.#sizes[index] ?? 0);
    this.#sizes[index] = sizeOf(entry);
    while (this.#entries.length > LIMITS.journalEntries || this.#chars > LIMITS.journalChars) {
      this.#entries.shift();
      this.#chars -= this.#sizes.shift() ?? 0;
    }
  }

  /** Roughly what `forgetCalls` would free. */
  get heapBytes() {
    const problems = this.#problems.reduce((sum, entry) => sum + bodiesOf(entry), 0);
    return this.#chars + this.#entries.length * ENTRY_BYTES + problems;
  }

  /** Keeps only the counts, and the problems without their bodies. */
  forgetCalls() {
    this.#entries = [];
    this.#sizes = [];
    this.#chars = 0;
    for (const entry of this.#problems.filter(bodiesOf)) {
      Object.assign(entry, { requestBody: undefined, responseBody: undefined, truncated: true });
    }
  }

  report(afterSeq = 0): JournalReport {
    return {
      items: this.#entries.filter(({ seq }) => seq > afterSeq),
      total: this.#total,
      problems: this.#problems,
      calls: this.#calls,
    };
  }
}
