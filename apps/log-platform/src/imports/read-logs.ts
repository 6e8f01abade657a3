import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { findFiles, totalBytes } from '@parapet/logs/files';
import { packRules } from '../scan/packed-rules';
import { startPool } from '../scan/pool';
import { scanFiles, type ScanStep } from '../scan/scan-files';
import { needSpace } from '../workspace/folder';
import type { Sql } from '../workspace/sql';
import { ROW_GROUP } from '../workspace/start-database';
import type { Workspace } from '../workspace/workspace';
import { BatchWriter } from './batch-writer';
import { KnownSources } from './known-sources';
import type { StagedBatch, StageSettings } from './stage.worker';
import type { Turns } from './turns';

export interface Reading {
  paths: string[];
  timezone?: string;
  /** The name under which a file is listed, where that is not its path. */
  label?: (path: string) => string;
}

export interface ReadingHooks {
  signal: AbortSignal;
  onProgress(progress: Schemas['ImportProgress']): void;
  turns: Turns;
  afterCommit(): Promise<void>;
}

/** Each commit leaves one row group part-filled, and DuckDB rewrites those that are close together. */
const COMMIT_EVENTS = 3 * ROW_GROUP;
export const COMMIT_BYTES = 128 * 2 ** 20;
const COMMIT_AFTER_MS = 2000;

/** The steps since the last commit. */
class Pending {
  readonly steps: ScanStep<StagedBatch>[] = [];
  bytes = 0;
  #records = 0;
  readonly #since = performance.now();

  add(step: ScanStep<StagedBatch>) {
    this.steps.push(step);
    if (step.type !== 'batch') return;
    this.#records += step.result.records;
    this.bytes += step.result.bytes;
  }

  /** By size, so that huge records do not pile up, and by time, so that tiny files show soon. */
  get isDue() {
    const waited = performance.now() - this.#since;
    return (
      this.#records >= COMMIT_EVENTS || this.bytes >= COMMIT_BYTES || waited >= COMMIT_AFTER_MS
    );
  }
}

async function scanAndStore(
  sql: Sql,
  workspace: Workspace,
  settings: StageSettings,
  { paths, timezone, label = (path) => path }: Reading,
  { signal, onProgress, turns, afterCommit }: ReadingHooks,
) {
  const options = { exclude: [workspace.folder], timezone };
  const writer = new BatchWriter(sql, await KnownSources.read(sql), timezone);
  let bytesOfEndedFiles = 0;

  async function* filesToRead() {
    for await (const file of findFiles(paths, options)) {
      signal.throwIfAborted();
      if (writer.registerIfChanged(file, label(file.path))) yield file;
      else bytesOfEndedFiles += file.bytes;
    }
  }

  const total = await totalBytes(paths, options);
  const pool = startPool<StagedBatch>('stage', settings);
  let pending = new Pending();
  let committing = Promise.resolve();

  // The workers read on while one commit runs.
  async function commit() {
    await committing;
    needSpace(workspace.folder, pending.bytes);
    const { steps } = pending;
    committing = turns.briefly(() => writer.commit(steps).then(afterCommit));
    committing.catch(() => undefined);
    pending = new Pending();
  }

  try {
    for await (const step of scanFiles(filesToRead(), pool)) {
      signal.throwIfAborted();
      const { path, bytesRead } = step.file;
      const done = Math.min(total, bytesOfEndedFiles + bytesRead);
      onProgress({ stage: 'reading', done, total, events: writer.added, path: label(path) });
      if (step.type === 'end') bytesOfEndedFiles += bytesRead;
      pending.add(step);
      if (pending.isDue) await commit();
    }
    await commit();
    await committing;
    return writer.reports;
  } finally {
    await Promise.allSettled([committing, pool.close()]);
  }
}

/** Reads files into the workspace, running the rules on the way. Cut off, it can be run again. */
export async function readLogs(
  workspace: Workspace,
  rules: Rule[],
  reading: Reading,
  hooks: ReadingHooks,
) {
  const folder = join(workspace.folder, 'staging');
  const clear = () => rmSync(folder, { recursive: true, force: true });
  clear();
  mkdirSync(folder);
  try {
    return await workspace.db.session((sql) =>
      scanAndStore(
        sql,
        workspace,
        { rules: packRules(rules), folder, forCluster: sql.cluster !== undefined },
        reading,
        hooks,
      ),
    );
  } finally {
    clear();
  }
}
