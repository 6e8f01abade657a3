import { rm } from 'node:fs/promises';
import type { LogFile } from '@parapet/logs/files';
import { FileTally, reportOf, type FileReport } from '../scan/file-tally';
import type { ScanStep } from '../scan/scan-files';
import { dropSource } from '../sources/remove-source';
import { saveSources, type SourceRow } from '../sources/source-rows';
import { inTransaction } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import { stampOf, type KnownSources } from './known-sources';
import type { StagedBatch } from './stage.worker';
import { stagedFiles, storeBatches, type SourcedBatch } from './store-batches';

interface OpenFile {
  tally: FileTally;
  /** Its `events` are those of an earlier reading, which this one repeats. */
  source: Pick<SourceRow, 'id' | 'path' | 'stamp' | 'events' | 'importedAt'>;
  isRepeat: boolean;
  added: number;
}

/** Commits the steps of a scan: events, matches and their sources' counts, all or nothing. */
export class BatchWriter {
  readonly reports: FileReport[] = [];
  added = 0;
  readonly #files = new WeakMap<LogFile, OpenFile>();
  readonly #met = new Set<number>();

  constructor(
    private readonly sql: Sql,
    private readonly known: KnownSources,
    private readonly timezone = 'UTC',
  ) {}

  /** Gives a file its source. False if it was read in full before and has not changed since. */
  registerIfChanged(file: LogFile, path: string) {
    const stamp = `${stampOf(file.path)} ${this.timezone}`;
    const found = this.known.find(path, stamp);
    // An archive can hold two entries of one name.
    const earlier = found && !this.#met.has(found.id) ? found : undefined;
    const id = earlier?.id ?? this.known.newId();
    this.#met.add(id);
    if (earlier?.stamp === stamp && earlier.status === 'read') {
      this.reports.push(reportOf(path, earlier, 0));
      return false;
    }
    this.#files.set(file, {
      tally: new FileTally(file, this.timezone),
      source: { id, path, stamp, events: earlier?.events ?? 0, importedAt: Date.now() },
      isRepeat: earlier !== undefined,
      added: 0,
    });
    return true;
  }

  async commit(steps: ScanStep<StagedBatch>[]) {
    const files = new Map<number, OpenFile>();
    const batches: SourcedBatch[] = [];
    for (const step of steps) {
      const file = this.#files.get(step.file) as OpenFile;
      files.set(file.source.id, file);
      if (step.type === 'end') file.tally.end();
      if (step.type !== 'batch') continue;
      file.tally.addBatch(step.result);
      batches.push({ ...step.result, source: file.source.id, isRepeat: file.isRepeat });
    }

    await inTransaction(this.sql, async () => {
      const filled = batches.filter(({ records }) => records > 0);
      for (const { source, added } of await storeBatches(this.sql, filled)) {
        (files.get(source) as OpenFile).added += added;
        this.added += added;
      }
      const rows = [];
      for (const file of files.values()) rows.push(await this.#settle(file));
      const kept = rows.filter((row) => this.known.has(row));
      await saveSources(this.sql, kept);
    });
    await Promise.all(stagedFiles(batches).map((file) => rm(file)));
  }

  /** The file's source as it now stands. It takes the place of any twin. */
  async #settle({ tally, source, added }: OpenFile): Promise<SourceRow> {
    const row = { ...source, ...tally.facts, events: source.events + added };
    if (row.status !== 'reading') this.reports.push(reportOf(row.path, row, added));
    for (const twin of this.known.twinsOf(row)) {
      // It has events of its own only if it was read in another time zone, which this corrects.
      const { own } = await dropSource(this.sql, twin.id);
      this.known.forget(twin);
      row.events += Math.max(0, twin.events - own);
    }
    this.known.add(row);
    return row;
  }
}
