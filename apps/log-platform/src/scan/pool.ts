import { availableParallelism } from 'node:os';
import type { Batch } from '@parapet/logs/files';
import { Piscina } from 'piscina';

export interface ScanTask {
  batch: Batch;
  path: string;
}

export interface ScanPool<Result> {
  size: number;
  run(task: ScanTask): Promise<Result>;
  close(): Promise<void>;
}

/** Each worker compiles the rules for itself, so more than this costs more than it gains. */
export const defaultWorkers = () => Math.min(availableParallelism(), 8);

/** Threads that each run `<name>.worker.ts`, which the build puts beside this code. */
export function startWorkers(name: string, workerData: unknown, size = defaultWorkers()) {
  return new Piscina({
    filename: new URL(`./${name}.worker.js`, import.meta.url).href,
    workerData,
    // Node 20 aborts the whole process if a thread is ended while it requires an ES module.
    execArgv: ['--no-experimental-require-module'],
    minThreads: size,
    maxThreads: size,
    // A worker then has its next batch at hand, without waiting for the main thread.
    concurrentTasksPerWorker: 2,
  });
}

export function startPool<Result>(
  name: string,
  workerData: unknown,
  size = defaultWorkers(),
): ScanPool<Result> {
  const workers = startWorkers(name, workerData, size);
  return {
    size,
    run: (task) => workers.run(task, { transferList: [task.batch.bytes.buffer] }),
    close: () => workers.destroy(),
  };
}
