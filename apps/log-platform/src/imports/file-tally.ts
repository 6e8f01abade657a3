import type { LogFile } from '@parapet/logs/files';
import type { SourceRow } from '../sources/source-rows';
import { LogHistory } from './log-history';
import type { StagedBatch } from './stage.worker';
import type { FileReport } from './summary';

const MOST_PROBLEMS = 20;

/** One reading of one file, and the source that it fills. */
export class FileTally {
  /** Events that this reading added. */
  added = 0;
  #records = 0;
  #rejected = 0;
  #zoneless = 0;
  #problems: string[] = [];
  #moreProblems = 0;
  #ended = false;
  #sha256: string | undefined;
  readonly #history = new LogHistory();

  constructor(
    private readonly file: LogFile,
    /** `events` are those of an earlier reading, which this one repeats. */
    readonly source: Pick<SourceRow, 'id' | 'path' | 'stamp' | 'events' | 'importedAt'>,
    readonly isRepeat: boolean,
    private readonly timezone = 'UTC',
  ) {}

  addBatch(batch: StagedBatch) {
    this.#records += batch.records;
    this.#rejected += batch.rejected;
    this.#zoneless += batch.zoneless;
    this.#history.merge(batch.history);
    this.#note(batch.problems);
  }

  end(failure?: string) {
    const { format, problem } = this.file;
    this.#ended = true;
    this.#note([problem ?? [], failure ?? []].flat());
    if (format && !failure) this.#sha256 = this.file.sha256();
  }

  get row(): SourceRow {
    const more = this.#moreProblems > 0 ? [`And ${this.#moreProblems} more problems.`] : [];
    return {
      ...this.source,
      status: this.#status(),
      format: this.file.format,
      sha256: this.#sha256,
      records: this.#records,
      events: this.source.events + this.added,
      rejected: this.#rejected,
      problems: [...this.#problems, ...more],
      notes: this.#ended ? [...this.#zoneNote(), ...this.#history.notes()] : [],
      firstEvent: this.#history.data.first,
      lastEvent: this.#history.data.last,
      hosts: this.#history.names('host'),
      channels: this.#history.names('channel'),
    };
  }

  #note(problems: string[]) {
    this.#problems.push(...problems);
    this.#moreProblems += this.#problems.splice(MOST_PROBLEMS).length;
  }

  #zoneNote() {
    const count = this.#zoneless.toLocaleString('en');
    return this.#zoneless > 0
      ? [`Times with no zone were read as ${this.timezone}: ${count}.`]
      : [];
  }

  #status(): SourceRow['status'] {
    if (!this.#ended) return 'reading';
    if (!this.file.format) return this.file.unreadable ? 'failed' : 'skipped';
    if (this.#rejected === 0 && this.#problems.length === 0) return 'read';
    return this.#records > 0 ? 'partial' : 'failed';
  }
}

export const reportOf = (row: SourceRow, added: number): FileReport => ({
  path: row.path,
  format: row.format ?? null,
  status: row.status,
  events: added,
  duplicates: row.records - added,
  rejected: row.rejected,
  problem: row.problems.join(' ') || undefined,
  notes: row.notes?.length ? row.notes : undefined,
});
