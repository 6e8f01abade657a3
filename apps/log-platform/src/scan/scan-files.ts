import type { LogFile } from '@parapet/logs/files';
import type { ScanPool } from './pool';

export type ScanStep<Result> =
  | { type: 'start'; file: LogFile }
  | { type: 'batch'; file: LogFile; result: Result }
  /** `failure` says why the file could not be read to its end. */
  | { type: 'end'; file: LogFile; failure?: string };

/** Enough to keep the workers busy while the main thread is elsewhere, and to keep memory flat. */
const AHEAD_PER_WORKER = 4;

/** Hands the files' batches to the workers, and gives their results in the order of the files. */
export async function* scanFiles<Result>(
  files: AsyncIterable<LogFile>,
  pool: ScanPool<Result>,
): AsyncGenerator<ScanStep<Result>> {
  const ahead: (ScanStep<Result> | Promise<ScanStep<Result>>)[] = [];
  async function* drainTo(length: number) {
    while (ahead.length > length) yield* ahead.splice(0, 1);
  }
  const most = pool.size * AHEAD_PER_WORKER;

  for await (const file of files) {
    ahead.push({ type: 'start', file });
    let failure: string | undefined;
    for await (const batch of batchesOf(file, (message) => (failure = message))) {
      const step = pool.run(batch).then((result) => ({ type: 'batch', file, result }) as const);
      // It is awaited in its turn, unless the scan stops before then.
      step.catch(() => undefined);
      ahead.push(step);
      yield* drainTo(most);
    }
    ahead.push({ type: 'end', file, failure });
    yield* drainTo(most);
  }
  yield* drainTo(0);
}

/** One file's trouble, such as a bad sector, must not cost the files after it. */
async function* batchesOf(file: LogFile, onFailure: (message: string) => void) {
  if (!file.format) return;
  try {
    yield* file.batches();
  } catch (error) {
    onFailure(`Reading stopped early: ${error instanceof Error ? error.message : String(error)}`);
  }
}
