import type { Schemas } from '@parapet/api-contract';
import type { BatchResult } from '@parapet/logs/batch';
import type { LogFile } from '@parapet/logs/files';
import { LogHistory, type HistoryData } from './log-history';

/** What a worker says of a batch, besides what it made of the events. */
export interface BatchFacts extends Omit<BatchResult, 'events'> {
  records: number;
  history: HistoryData;
}

export type FileFacts = Omit<
  Schemas['Source'],
  'id' | 'path' | 'events' | 'duplicates' | 'importedAt'
>;

export interface FileReport {
  path: string;
  /** Null for what is not a log. */
  format: string | null;
  status: Schemas['SourceStatus'];
  /** New ones. */
  events: number;
  duplicates: number;
  rejected: number;
  problem?: string;
  notes?: string[];
}

const MOST_PROBLEMS = 20;

/** What one reading of one file has found so far. */
export class FileTally {
  #records = 0;
  #rejected = 0;
  #zoneless = 0;
  #problems: string[] = [];
  #moreProblems = 0;
  #notes: string[] = [];
  #ended = false;
  readonly #history = new LogHistory();

  constructor(
    private readonly file: LogFile,
    private readonly timezone = 'UTC',
  ) {}

  addBatch(batch: BatchFacts) {
    this.#records += batch.records;
    this.#rejected += batch.rejected;
    this.#zoneless += batch.zoneless;
    this.#history.merge(batch.history);
    this.#addProblems(batch.problems);
    this.#notes = [...new Set([...this.#notes, ...batch.notes])].slice(0, MOST_PROBLEMS);
  }

  end() {
    this.#ended = true;
    if (this.file.problem) this.#addProblems([this.file.problem]);
  }

  get facts(): FileFacts {
    const more = this.#moreProblems > 0 ? [`And ${this.#moreProblems} more problems.`] : [];
    return {
      status: this.#status(),
      format: this.file.format,
      sha256: (this.#ended && this.file.sha256()) || undefined,
      records: this.#records,
      rejected: this.#rejected,
      problems: [...this.#problems, ...more],
      notes: this.#ended ? [...this.#notes, ...this.#zoneNote(), ...this.#history.notes()] : [],
      firstEvent: this.#history.data.first,
      lastEvent: this.#history.data.last,
      hosts: this.#history.names('host'),
      channels: this.#history.names('channel'),
    };
  }

  #addProblems(problems: string[]) {
    this.#problems.push(...problems);
    this.#moreProblems += this.#problems.splice(MOST_PROBLEMS).length;
  }

  #zoneNote() {
    const count = this.#zoneless.toLocaleString('en');
    return this.#zoneless > 0
      ? [`Times with no zone were read as ${this.timezone}: ${count}.`]
      : [];
  }

  #status(): FileFacts['status'] {
    if (!this.#ended) return 'reading';
    if (!this.file.format) return this.file.unreadable ? 'failed' : 'skipped';
    if (this.#rejected === 0 && this.#problems.length === 0) return 'read';
    return this.#records > 0 ? 'partial' : 'failed';
  }
}

export const reportOf = (path: string, facts: FileFacts, added: number): FileReport => ({
  path,
  format: facts.format ?? null,
  status: facts.status,
  events: added,
  duplicates: facts.records - added,
  rejected: facts.rejected,
  problem: facts.problems.join(' ') || undefined,
  notes: facts.notes?.length ? facts.notes : undefined,
});
