import type { Stats } from 'node:fs';
import { KnownSources, stampOf as importStampOf } from '../../imports/known-sources';
import type { ReadingHooks } from '../../imports/read-logs';
import { reportOf, type FileReport } from '../../scan/file-tally';
import type { SourceRow } from '../../sources/source-rows';
import type { Sql } from '../../workspace/sql';
import type { Delivery, Receipt } from '../delivery';
import { addToFeeds } from '../feed-rows';
import type { Cursor } from './cursors';
import type { Follower } from './follower';
import { stampOf, type Found, type Root } from './survey';

/** What watched paths hold at the start, which is shown and summed up as an import is. */
export class Backlog {
  /** Those that are not text, and so are left to the import. */
  readonly wholeFiles: string[] = [];
  readonly #receipts = new Map<number, Omit<Receipt, 'problems'>>();
  readonly #progress = { done: 0, total: 0, events: 0 };

  private constructor(
    private readonly sql: Sql,
    private readonly imported: KnownSources,
    private readonly cursors: Map<number, Cursor>,
    private readonly hooks: ReadingHooks,
  ) {}

  static async of(sql: Sql, follower: Follower, roots: Root[], hooks: ReadingHooks) {
    const feeds = roots.map(({ path }) => ({
      name: path,
      kind: 'watch' as const,
      events: 0,
      rejected: 0,
    }));
    await hooks.turns.briefly(() => addToFeeds(sql, feeds));
    const cursors = follower.cursors.sort((a, b) => a.savedAt - b.savedAt);
    const byInode = new Map(cursors.map((cursor) => [cursor.inode, cursor]));
    return new Backlog(sql, await KnownSources.read(sql), byInode, hooks);
  }

  /** False if the file was read to its end before, by watching or by an import. */
  add({ path, root }: Found, stats: Stats | undefined) {
    if (!stats) return true;
    const cursor = this.cursors.get(stats.ino);
    if (cursor?.path === path && cursor.finished === stampOf(stats)) return false;
    const stamp = `${importStampOf(path)} ${root.timezone ?? 'UTC'}`;
    const earlier = this.imported.find(path, stamp);
    if (earlier?.stamp === stamp && earlier.status === 'read') return false;
    this.#progress.total += Math.max(0, stats.size - (cursor?.mark.offset ?? 0));
    return true;
  }

  count({ source }: Delivery, receipt: Receipt, bytes: number) {
    const sum = this.#receipts.get(source.id) ?? { events: 0, duplicates: 0, rejected: 0 };
    for (const name of ['events', 'duplicates', 'rejected'] as const) sum[name] += receipt[name];
    this.#receipts.set(source.id, sum);
    const progress = this.#progress;
    progress.done = Math.min(progress.total, progress.done + bytes);
    progress.events += receipt.events;
    this.hooks.onProgress({ stage: 'reading', ...progress, path: source.path });
  }

  async reports(): Promise<FileReport[]> {
    const rows = await this.sql.all<SourceRow>(
      'FROM sources WHERE id IN (SELECT unnest($ids::BIGINT[]))',
      { ids: [...this.#receipts.keys()] },
    );
    return rows.map((row) => ({ ...reportOf(row.path, row, 0), ...this.#receipts.get(row.id) }));
  }
}
