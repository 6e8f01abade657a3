import { openFile, type OpenFile } from '@parapet/logs/live/open-file';
import { BLOCK_BYTES } from '@parapet/logs/sources/source';
import { causeOf } from '@parapet/logs/sources/walk';
import { LIVE, newSourceId } from '../../sources/source-rows';
import type { Sql } from '../../workspace/sql';
import type { Delivery, Receipt } from '../delivery';
import { dropCursors, readCursors, type Cursor } from './cursors';
import { findCursor } from './find-cursor';
import { QUIET_MS, type Quiet } from './quiet';
import { readOn, type Followed } from './reading';
import { familyOf, stampOf, statOf, type Found } from './survey';

/** A cursor whose file has gone waits this long for a rotated copy to turn up. */
const ORPHAN_MS = 30 * 86_400_000;

/** `whole` is for an import to read, and `later` needs another look even if nothing changes. */
type Verdict = 'done' | 'later' | 'whole' | 'noLog' | 'unreadable';

export interface Look extends Found {
  quiet: Quiet;
  /** The file was there when watching began. */
  isFirst: boolean;
  deliver(delivery: Delivery, bytes: number): Promise<Receipt>;
}

/** Knows how far each file has been read, and decides what to do with one that has changed. */
export class Follower {
  readonly #busy = new Set<number>();

  private constructor(
    private readonly followed: Map<number, Followed>,
    /** The sources of files that gave nothing yet, by path. */
    private readonly listed: Map<string, { id: number; problem: string }>,
    private readonly feeds: Set<string>,
    private readonly lastId: number,
  ) {}

  static async load(sql: Sql) {
    const followed = new Map<number, Followed>();
    for (const cursor of await readCursors(sql)) {
      const isLost = Date.now() - cursor.savedAt > ORPHAN_MS && !(await statOf(cursor.path));
      if (isLost) await dropCursors(sql, [cursor]);
      else followed.set(cursor.source, { cursor });
    }
    const listed = await sql.all<{ path: string; id: number; problem: string }>(
      `SELECT path, id, problems[1] AS problem FROM sources ANTI JOIN cursors ON source = id
       WHERE stamp = '${LIVE}' AND records = 0`,
    );
    const { feeds = [], last = 0 } = await sql.one<{ feeds?: string[]; last?: number }>(
      'SELECT list(name) AS feeds, (SELECT max(id) FROM sources) AS last FROM feeds',
    );
    const ids = new Map(listed.map(({ path, ...row }) => [path, row]));
    return new Follower(followed, ids, new Set(feeds), last);
  }

  get cursors() {
    return [...this.followed.values()].map(({ cursor }) => cursor);
  }

  /** When a file of this name, or one rotated from it, was first followed. */
  firstFollowed(path: string) {
    const family = familyOf(path);
    const times = this.cursors.flatMap((each) =>
      familyOf(each.path) === family ? each.startedAt : [],
    );
    return Math.min(Date.now(), ...times);
  }

  async look(look: Look): Promise<Verdict> {
    if (look.problem) return this.#list(look, look.problem, true).then(() => 'unreadable');
    let file: OpenFile;
    try {
      file = await openFile(look.path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return 'done';
      await this.#list(look, `It cannot be read: ${causeOf(error)}.`, true);
      return 'unreadable';
    }
    try {
      look.quiet.see(file.stats);
      return await this.#take(file, look);
    } finally {
      await file.close();
    }
  }

  async #take(file: OpenFile, look: Look): Promise<Verdict> {
    const { path, root, quiet, isFirst } = look;
    const mustWait = (stage: keyof typeof QUIET_MS) => !isFirst && quiet.mustWait(stage);
    if (file.stats.size === 0) return 'done';
    if (file.isPacked && mustWait('settled')) return 'later';
    const { cursor, isCopy } = await findCursor(file, this.cursors);
    if (cursor) return this.#follow(file, cursor, look);
    if (root.isFile && path !== root.path && file.stats.mtimeMs < root.since) return 'done';
    if (isCopy && !file.isPacked && mustWait('settled')) return 'later';

    const content = await file.recognise(file.isPacked || quiet.ms >= QUIET_MS.atRest);
    if (content.kind === 'other') {
      // Only its start decides, so a small file may yet become a log.
      const isFinal = file.stats.size >= BLOCK_BYTES;
      if (!isFinal && mustWait('atRest')) return 'later';
      await this.#list(look, content.problem, content.unreadable);
      if (isFinal) return 'noLog';
      return quiet.ms < QUIET_MS.atRest ? 'later' : 'done';
    }
    if (content.kind !== 'text') return !file.isPacked && mustWait('settled') ? 'later' : 'whole';
    const { format, encoding } = content;
    const started: Cursor = {
      source: this.listed.get(path)?.id ?? newSourceId(this.lastId),
      ...{ path, inode: file.stats.ino, head: '', tail: '', startedAt: Date.now(), savedAt: 0 },
      mark: { offset: 0, position: { line: 1, column: 1 }, format, encoding },
    };
    return this.#follow(file, started, look);
  }

  async #follow(file: OpenFile, cursor: Cursor, look: Look): Promise<Verdict> {
    const { path, root, quiet, isFirst, deliver } = look;
    const followed = this.followed.get(cursor.source) ?? { cursor };
    // Under its old name, the same file may be being read, or have been read on meanwhile.
    if (this.#busy.has(cursor.source) || followed.cursor !== cursor) return 'later';
    if (cursor.path === path && cursor.finished === stampOf(file.stats)) return 'done';

    const family = root.isFile ? root.path : familyOf(path);
    const hasGrown = cursor.savedAt > 0 && cursor.inode === file.stats.ino && cursor.path === path;
    if (hasGrown && quiet.hasChanged) this.feeds.add(family);
    const heardAt = isFirst ? Math.min(Date.now(), Math.floor(file.stats.mtimeMs)) : Date.now();
    this.#busy.add(cursor.source);
    try {
      const isFinished = await readOn(file, followed, {
        feed: { name: this.feeds.has(family) ? family : root.path, kind: 'watch', heardAt },
        timezone: root.timezone,
        unripe: file.isPacked ? 0 : quiet.unripe,
        isAtRest: file.isPacked || quiet.ms >= QUIET_MS.atRest,
        deliver,
      });
      return isFinished ? 'done' : 'later';
    } finally {
      this.#busy.delete(cursor.source);
      if (followed.cursor.savedAt > 0) {
        this.followed.set(cursor.source, followed);
        this.listed.delete(path);
      }
    }
  }

  async #list({ path, deliver }: Look, problem: string, unreadable = false) {
    const earlier = this.listed.get(path);
    if (earlier?.problem === problem) return;
    const id = earlier?.id ?? newSourceId(this.lastId);
    const status = unreadable ? 'failed' : 'skipped';
    await deliver({ source: { id, path, status, problems: [problem] }, batches: [] }, 0);
    this.listed.set(path, { id, problem });
  }
}
