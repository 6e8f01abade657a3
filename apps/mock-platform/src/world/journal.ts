import type { OperationId } from '@parapet/api-contract';
import { LIMITS } from '../data/limits';

export interface JournalEntry {
  seq: number;
  /** The world's time when the call came, in milliseconds. */
  time: number;
  method: string;
  url: string;
  operationId?: OperationId;
  /** 0 when a rule dropped the connection or left it hanging. */
  status: number;
  durationMs: number;
  traceId?: string;
  customer?: string;
  requestBody?: string;
  responseBody?: string;
  /** A body was too long to keep whole. */
  truncated?: boolean;
  ruleId?: string;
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
const sizeOf = ({ url, requestBody = '', responseBody = '' }: JournalEntry) =>
  url.length + requestBody.length + responseBody.length;

/** Copies the start of a long body, because a slice would keep all of it in memory. */
function shorten(body: string | undefined) {
  if (body === undefined || body.length <= LIMITS.journalBodyChars) return body;
  return Buffer.from(body.slice(0, LIMITS.journalBodyChars)).toString();
}

/** The latest calls to a world. */
export class Journal {
  #entries: JournalEntry[] = [];
  #problems: JournalEntry[] = [];
  #calls: JournalReport['calls'] = {};
  #total = 0;
  #chars = 0;

  add(entry: JournalEntry) {
    entry.seq = ++this.#total;
    const size = sizeOf(entry);
    entry.requestBody = shorten(entry.requestBody);
    entry.responseBody = shorten(entry.responseBody);
    if (sizeOf(entry) < size) entry.truncated = true;

    this.#entries.push(entry);
    this.#chars += sizeOf(entry);
    while (this.#entries.length > LIMITS.journalEntries || this.#chars > LIMITS.journalChars) {
      this.#chars -= sizeOf(this.#entries.shift() ?? entry);
    }
    // Kept apart, so that later calls cannot push a problem out of a test's sight.
    if (isProblem(entry) && this.#problems.length < LIMITS.journalProblems) {
      this.#problems.push(entry);
    }
    if (entry.operationId)
      this.#calls[entry.operationId] = (this.#calls[entry.operationId] ?? 0) + 1;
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
