import { statSync, type Stats } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@parapet/logs/tally';
import { Semaphore } from 'async-mutex';
import type { ReadingHooks } from '../../imports/read-logs';
import type { Workspace } from '../../workspace/workspace';
import type { Intake } from '../intake';
import { Backlog } from './backlog';
import { Follower, type Look } from './follower';
import { Quiet } from './quiet';
import { Truncated } from './reading';
import { statOf, survey, type Found, type Root } from './survey';
import type { WholeFiles } from './whole-files';

/** Files are polled, since a network share tells of no changes. */
const POLL_MS = 200;
/** Looking through all folders takes at most this share of the time. */
const SURVEY_SHARE = 0.05;
/** In between, only the files that changed this recently are looked at. */
const ACTIVE_MS = 300_000;
const FILES_AT_ONCE = 8;
const RETRY_MS = 2000;
/** For a file that is no log, or cannot be read, and may stay so however often it changes. */
const LISTED_MS = 10_000;

interface Watched extends Found {
  quiet: Quiet;
  /** When to look again although it has not changed. */
  due?: number;
  notBefore?: number;
  looking?: Promise<void>;
  failure?: string;
  /** It is not text, so an import reads it. */
  isWhole?: boolean;
}

/** Follows the files under some paths for as long as the process runs. */
export class Watcher {
  readonly #roots = new Map<string, Root>();
  readonly #files = new Map<string, Watched>();
  readonly #places = new Semaphore(FILES_AT_ONCE);
  readonly #closing = new AbortController();
  #follower: Promise<Follower> | undefined;
  #polling: Promise<void> | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly intake: Intake,
    private readonly wholeFiles: WholeFiles,
  ) {}

  /** Why a file is not being read on. It is tried again and again. */
  get failure() {
    const stuck = [...this.#files.values()].find(({ failure }) => failure);
    return stuck && `${stuck.path} is not being read on. ${stuck.failure}`;
  }

  /** Reads what the paths hold now, and follows them from then on. Call it in an import's turn. */
  async add(paths: string[], timezone: string | undefined, hooks: ReadingHooks) {
    const { db, folder } = this.workspace;
    const follower = await (this.#follower ??= Follower.load(db));
    const roots = paths.map((path) => {
      const since = follower.firstFollowed(path);
      return { path, isFile: statSync(path).isFile(), timezone, since };
    });
    const backlog = await Backlog.of(db, follower, roots, hooks);
    const found = [...(await survey(roots, folder)).values()];
    // The import that was to read them may have failed. It passes over those that it has read.
    for (const { path } of found) if (this.#files.get(path)?.isWhole) backlog.wholeFiles.push(path);
    const looks = [];
    for (const each of found.filter(({ path }) => !this.#files.has(path))) {
      const file: Watched = { ...each, quiet: new Quiet() };
      const stats = await statOf(file.path);
      if (stats) file.quiet.see(stats);
      this.#files.set(file.path, file);
      if (backlog.add(file, stats)) looks.push(this.#look(file, stats, backlog));
    }
    for (const root of roots) this.#roots.set(root.path, root);
    this.#polling ??= this.#poll();
    await Promise.all(looks);
    hooks.signal.throwIfAborted();
    return { reports: await backlog.reports(), paths: backlog.wholeFiles };
  }

  async close() {
    this.#closing.abort(new Error('Parapet is stopping.'));
    await this.#polling;
    await Promise.all([...this.#files.values()].map(({ looking }) => looking));
  }

  async #poll() {
    const { signal } = this.#closing;
    for (let nextSurvey = 0; !signal.aborted;) {
      const started = performance.now();
      const isSurvey = started >= nextSurvey;
      if (isSurvey) await this.#survey();
      for (const file of this.#files.values())
        if (isSurvey || file.due || file.quiet.ms < ACTIVE_MS) await this.#check(file);
      if (isSurvey)
        nextSurvey = started + Math.min((performance.now() - started) / SURVEY_SHARE, 30_000);
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  async #survey() {
    const roots = [...this.#roots.values()];
    const found = await survey(roots, this.workspace.folder);
    for (const { path, root, looking } of this.#files.values())
      if (!found.has(path) && !looking && roots.includes(root)) this.#files.delete(path);
    for (const [path, each] of found)
      this.#files.set(path, Object.assign(this.#files.get(path) ?? { quiet: new Quiet() }, each));
  }

  async #check(file: Watched) {
    if (file.looking || Date.now() < (file.notBefore ?? 0)) return;
    const stats = await statOf(file.path);
    if (stats && (file.quiet.see(stats) || Date.now() >= (file.due ?? Infinity)))
      void this.#look(file, stats);
  }

  #look(file: Watched, stats: Stats | undefined, backlog?: Backlog) {
    const { signal } = this.#closing;
    const deliver: Look['deliver'] = async (delivery, bytes) => {
      signal.throwIfAborted();
      const receipt = await this.intake.deliver(delivery);
      backlog?.count(delivery, receipt, bytes);
      return receipt;
    };
    const look = async () => {
      signal.throwIfAborted();
      const follower = await (this.#follower as Promise<Follower>);
      return follower.look({ ...file, isFirst: backlog !== undefined, deliver });
    };
    const conclude = async (verdict: Awaited<ReturnType<typeof look>>) => {
      file.isWhole = verdict === 'whole';
      // Outside its place, which an import that is waiting for its own files could need.
      if (verdict === 'whole') await this.wholeFiles.take(file, stats, backlog?.wholeFiles);
      file.failure = undefined;
      file.notBefore = verdict === 'noLog' ? Date.now() + LISTED_MS : undefined;
      file.due = verdict === 'later' ? file.quiet.nextStage : undefined;
      // Its permissions may be mended, which changes neither its size nor its time.
      if (verdict === 'unreadable') file.due = file.notBefore = Date.now() + LISTED_MS;
    };
    return (file.looking = this.#places
      .runExclusive(look)
      .then(conclude)
      .catch((error: unknown) => {
        file.failure = error instanceof Truncated ? undefined : messageOf(error);
        file.due = file.notBefore = Date.now() + (file.failure ? RETRY_MS : 0);
      })
      .finally(() => (file.looking = undefined)));
  }
}
