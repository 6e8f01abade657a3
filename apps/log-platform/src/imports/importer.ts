import { statSync } from 'node:fs';
import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { foldMatches } from '../alerts/fold';
import { stampAlerts } from '../alerts/stamp';
import { applyExceptions } from '../exceptions/hide-matches';
import { auditRemovals, withRemovalNotes } from '../retention/removals';
import { applyRules } from '../rule-set/apply-rules';
import { chooseRules, ruleChoice, storedRules, type RuleRequest } from '../rule-set/choose-rules';
import { ruleCoverage } from '../rule-set/rule-coverage';
import type { FileReport } from '../scan/file-tally';
import { removeSource } from '../sources/remove-source';
import { markInterrupted, type SourceRow } from '../sources/source-rows';
import { audit } from '../workspace/audit';
import { explainStorageError } from '../workspace/errors';
import type { Workspace } from '../workspace/workspace';
import { readLogs, type Reading, type ReadingHooks } from './read-logs';
import type { ImportSummary } from './summary';
import { Turns } from './turns';
import { unfinishedImports } from './unfinished';

type Progress = Schemas['ImportProgress'];

export interface ImportRequest extends Reading {
  actor: string;
  /** Without it, the rules stay as they are. */
  rules?: RuleRequest;
  /** Makes further paths to read, once it is this import's turn. */
  prepare?: () => Promise<string[]>;
  /** Reads the paths' text files and follows them from then on, and gives the other files. */
  follow?: (hooks: ReadingHooks) => Promise<{ reports: FileReport[]; paths: string[] }>;
}

/** While reading, alerts are folded now and then, for at most this share of the time. */
const FOLDING_SHARE = 0.1;
const FIRST_FOLD_MS = 1000;
const STARTING: Progress = { stage: 'reading', done: 0, total: 0, events: 0 };

/** Everything that changes the stored logs, one thing at a time. */
export class Importer {
  #progress = STARTING;
  #queued = 0;
  #failure: string | undefined;
  #rules: Rule[] | undefined;
  readonly #turn = new Turns();
  readonly #closing = new AbortController();

  constructor(
    private readonly workspace: Workspace,
    private readonly announce: (what: 'progress' | 'finished') => void,
  ) {}

  /** For live events, which are stored also in the middle of an import. */
  get turns() {
    return this.#turn;
  }

  /** Undefined when no import runs or waits. */
  get progress() {
    return this.#queued > 0 ? this.#progress : undefined;
  }

  /** Why the logs are not all there. */
  async failure() {
    if (this.progress) return undefined;
    const cutOff = await unfinishedImports.describe(this.workspace.db);
    return [this.#failure, cutOff].filter(Boolean).join(' ') || undefined;
  }

  async rules() {
    // An import may set newer ones while these are read.
    const stored = this.#rules ?? (await storedRules(this.workspace.db));
    return (this.#rules ??= stored);
  }

  /** Tidies up after a process that was killed. */
  async recover() {
    await markInterrupted(this.workspace.db);
    // An older workspace's alerts have no stamps yet.
    await this.workspace.alertLock.runExclusive(() => this.workspace.db.transaction(stampAlerts));
    await this.workspace.db.session(applyExceptions);
    await this.workspace.db.session(auditRemovals);
    await foldMatches(this.workspace);
  }

  async run(request: ImportRequest, onProgress?: (progress: Progress) => void) {
    this.#queued += 1;
    const report = (progress: Progress) => {
      this.#progress = progress;
      onProgress?.(progress);
      this.announce('progress');
    };
    try {
      return await this.#turn.runExclusive(async () => {
        const paths = [...request.paths, ...((await request.prepare?.()) ?? [])];
        return this.#import({ ...request, paths }, report);
      });
    } finally {
      this.#queued -= 1;
      this.#progress = STARTING;
      this.announce('finished');
    }
  }

  /** Resolves to false when there is no such source. */
  remove(id: number, actor: string) {
    const { db } = this.workspace;
    return this.#turn.runExclusive(async () => {
      const [source] = await db.all<SourceRow>('FROM sources WHERE id = $id', { id });
      if (!source) return false;
      await db.transaction((sql) => removeSource(sql, id));
      const detail = source.sha256 && `SHA-256 ${source.sha256}`;
      await audit(db, { actor, action: 'Removed a source', target: source.path, detail });
      await unfinishedImports.dropFor(db, source);
      await foldMatches(this.workspace);
      this.#failure = undefined;
      this.announce('finished');
      return true;
    });
  }

  /** After a change to the exceptions, also in the middle of an import. */
  applyExceptions() {
    return this.#turn.briefly(async () => {
      await this.workspace.db.session((sql) => applyExceptions(sql, this.#closing.signal));
      await foldMatches(this.workspace);
    });
  }

  /** Runs work while nothing else changes the logs. */
  inTurn<Result>(work: () => Promise<Result>) {
    return this.#turn.runExclusive(work);
  }

  /** Resolves when nothing runs or waits. */
  async idle() {
    await this.#turn.idle();
  }

  async close() {
    this.#closing.abort(new Error('The import was stopped. Run it again to read the rest.'));
    await this.idle();
  }

  async #import(request: ImportRequest, onProgress: (progress: Progress) => void) {
    const { db } = this.workspace;
    const { signal } = this.#closing;
    const hooks = { signal, onProgress, turns: this.#turn, afterCommit: this.#folder() };
    hooks.signal.throwIfAborted();
    for (const path of request.paths) statSync(path);
    try {
      const chosen = request.rules && (await chooseRules(db, request.rules));
      await unfinishedImports.add(db, request);
      if (chosen) {
        await ruleChoice.write(db, chosen.choice);
        await db.session((sql) => applyExceptions(sql, signal));
        await db.session((sql) => applyRules(sql, chosen.rules, hooks));
        this.#rules = chosen.rules.map(({ rule }) => rule);
      }
      const files = await this.#read(request, hooks);
      await foldMatches(this.workspace);
      await unfinishedImports.drop(db, request);
      this.#failure = undefined;
      return await this.#summarise(request, files, chosen);
    } catch (cause) {
      const error = explainStorageError(cause);
      this.#failure = (error as Error).message;
      // What was committed should have its alerts; failing that, the next start makes them.
      await this.recover().catch(() => undefined);
      throw error;
    }
  }

  async #read(request: ImportRequest, hooks: ReadingHooks) {
    if (request.paths.length === 0) return [];
    const rules = await this.rules();
    return this.#turn.sharing(async () => {
      const { reports = [], paths = request.paths } = (await request.follow?.(hooks)) ?? {};
      if (paths.length === 0) return reports;
      return reports.concat(await readLogs(this.workspace, rules, { ...request, paths }, hooks));
    });
  }

  #folder() {
    let due = performance.now() + FIRST_FOLD_MS;
    return async () => {
      const started = performance.now();
      if (started < due) return;
      await foldMatches(this.workspace);
      due = started + (performance.now() - started) / FOLDING_SHARE;
    };
  }

  async #summarise(
    { actor, paths, label }: ImportRequest,
    files: FileReport[],
    chosen: Awaited<ReturnType<typeof chooseRules>> | undefined,
  ): Promise<ImportSummary> {
    const { db } = this.workspace;
    const sum = (count: 'events' | 'duplicates' | 'rejected') =>
      files.reduce((total, file) => total + file[count], 0);
    const [events, duplicates, rejected] = [sum('events'), sum('duplicates'), sum('rejected')];
    if (paths.length > 0) {
      const target = paths.map((path) => label?.(path) ?? path).join(', ');
      const detail = `New events: ${events}. Duplicates: ${duplicates}. Rejected: ${rejected}.`;
      await audit(db, { actor, action: 'Imported logs', target, detail });
    }
    const { alerts, hidden } = await db.one<{ alerts: number; hidden: number }>(
      'SELECT count(*) AS alerts, (SELECT count(*) FROM hidden_matches) AS hidden FROM alerts',
    );
    const running = await this.rules();
    // A cluster that is down cannot say, and that is no failure of the import.
    const { blind } = db.cluster?.outage ? {} : await ruleCoverage(db, running);
    const rules = {
      loaded: running.length,
      refused: chosen?.choice.refused ?? [],
      blind,
      kept: chosen?.kept ?? [],
    };
    const noted = await withRemovalNotes(db, files);
    const byPath = noted.toSorted((a, b) => a.path.localeCompare(b.path, 'en'));
    return {
      events,
      duplicates,
      rejected,
      alerts,
      hidden: hidden || undefined,
      files: byPath,
      rules,
    };
  }
}
