import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { findFiles, totalBytes, type LogFile } from '@parapet/logs/files';
import { startPool } from '../scan/pool';
import { scanFiles, type ScanStep } from '../scan/scan-files';
import { needSpace } from '../workspace/folder';
import type { Sql } from '../workspace/sql';
import { ROW_GROUP } from '../workspace/start-database';
import type { Workspace } from '../workspace/workspace';
import { BatchWriter } from './batch-writer';
import { FileTally, reportOf } from './file-tally';
import { KnownSources, stampOf } from './known-sources';
import type { StagedBatch, StageSettings } from './stage.worker';

export interface Reading {
  paths: string[];
  timezone?: string;
  /** The name under which a file is listed, where that is not its path. */
  label?: (path: string) => string;
}

export interface ReadingHooks {
  signal: AbortSignal;
  onProgress(progress: Schemas['ImportProgress']): void;
  afterCommit(): Promise<void>;
}

// A commit comes at whichever is reached first, so that neither huge records nor tiny files pile up.
const COMMIT_BYTES = 48 * 2 ** 20;
const COMMIT_STEPS = 2000;

async function scanAndStore(
  sql: Sql,
  workspace: Workspace,
  settings: StageSettings,
  { paths, timezone, label = (path) => path }: Reading,
  { signal, onProgress, afterCommit }: ReadingHooks,
) {
  const options = { exclude: [workspace.folder], timezone };
  const known = await KnownSources.read(sql);
  const tallies = new WeakMap<LogFile, FileTally>();
  const writer = new BatchWriter(sql, known, (file) => tallies.get(file) as FileTally);

  async function* filesToRead() {
    const met = new Set<number>();
    for await (const file of findFiles(paths, options)) {
      signal.throwIfAborted();
      const [path, stamp] = [label(file.path), `${stampOf(file.path)} ${timezone ?? 'UTC'}`];
      const found = known.find(path, stamp);
      // An archive can hold two entries of one name.
      const earlier = found && !met.has(found.id) ? found : undefined;
      const id = earlier?.id ?? known.newId();
      met.add(id);
      if (earlier?.stamp === stamp && earlier.status === 'read') {
        writer.reports.push(reportOf(earlier, 0));
        continue;
      }
      const source = { id, path, stamp, events: earlier?.events ?? 0, importedAt: Date.now() };
      tallies.set(file, new FileTally(file, source, earlier !== undefined, timezone));
      yield file;
    }
  }

  const total = await totalBytes(paths, options);
  const pool = startPool<StagedBatch>('stage', settings);
  let pending = { steps: [] as ScanStep<StagedBatch>[], records: 0, bytes: 0 };
  let committing = Promise.resolve();
  let bytesOfEndedFiles = 0;

  // The workers read on while one commit runs.
  async function commit() {
    await committing;
    needSpace(workspace.folder, pending.bytes);
    committing = writer.commit(pending.steps).then(afterCommit);
    committing.catch(() => undefined);
    pending = { steps: [], records: 0, bytes: 0 };
  }

  try {
    for await (const step of scanFiles(filesToRead(), pool)) {
      signal.throwIfAborted();
      const { path, bytesRead } = step.file;
      const done = Math.min(total, bytesOfEndedFiles + bytesRead);
      onProgress({ stage: 'reading', done, total, events: writer.added, path: label(path) });
      if (step.type === 'end') bytesOfEndedFiles += bytesRead;
      if (step.type === 'batch') {
        pending.records += step.result.records;
        pending.bytes += step.result.bytes;
      }
      const steps = pending.steps.push(step);
      if (pending.records >= ROW_GROUP || pending.bytes >= COMMIT_BYTES || steps >= COMMIT_STEPS) {
        await commit();
      }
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
      scanAndStore(sql, workspace, { rules, folder }, reading, hooks),
    );
  } finally {
    clear();
  }
}
