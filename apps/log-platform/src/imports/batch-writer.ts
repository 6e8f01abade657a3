import { rm } from 'node:fs/promises';
import type { LogFile } from '@parapet/logs/files';
import type { ScanStep } from '../scan/scan-files';
import { saveSources, type SourceRow } from '../sources/source-rows';
import { inTransaction } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import { reportOf, type FileTally } from './file-tally';
import type { KnownSources } from './known-sources';
import type { StagedBatch } from './stage.worker';
import { storeBatches, type SourcedBatch } from './store-batches';
import type { FileReport } from './summary';

/** Commits the steps of a scan: events, matches and their sources' counts, all or nothing. */
export class BatchWriter {
  readonly reports: FileReport[] = [];
  added = 0;

  constructor(
    private readonly sql: Sql,
    private readonly known: KnownSources,
    private readonly tallyOf: (file: LogFile) => FileTally,
  ) {}

  async commit(steps: ScanStep<StagedBatch>[]) {
    const tallies = new Map<number, FileTally>();
    const batches: SourcedBatch[] = [];
    for (const step of steps) {
      const tally = this.tallyOf(step.file);
      tallies.set(tally.source.id, tally);
      if (step.type === 'end') tally.end(step.failure);
      if (step.type !== 'batch') continue;
      tally.addBatch(step.result);
      batches.push({ ...step.result, source: tally.source.id, isRepeat: tally.isRepeat });
    }

    await inTransaction(this.sql, async () => {
      const filled = batches.filter(({ records }) => records > 0);
      for (const { source, added } of await storeBatches(this.sql, filled)) {
        const tally = tallies.get(source);
        if (tally) tally.added += added;
        this.added += added;
      }
      const rows = [];
      for (const tally of tallies.values()) rows.push(await this.#rowOf(tally));
      await saveSources(
        this.sql,
        rows.filter((row) => this.known.has(row)),
      );
    });
    await Promise.all(batches.map(({ file }) => rm(file)));
  }

  async #rowOf({ row, added }: FileTally): Promise<SourceRow> {
    if (row.status !== 'reading') this.reports.push(reportOf(row, added));
    for (const twin of this.known.twinsOf(row)) {
      await this.sql.run('DELETE FROM sightings WHERE source = $id', { id: twin.id });
      await this.sql.run('DELETE FROM sources WHERE id = $id', { id: twin.id });
      this.known.forget(twin);
      row.events += twin.events;
    }
    this.known.add(row);
    return row;
  }
}
