import type { LogFile } from '@parapet/logs/files';
import type { ScanPool } from './pool';

export type ScanStep<Result> =
  { type: 'start' | 'end'; file: LogFile } | { type: 'batch'; file: LogFile; result: Result };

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
    for await (const batch of file.batches()) {
      const step = pool
        .run({ batch, path: file.path })
        .then((result) => ({ type: 'batch', file, result }) as const);
      // It is awaited in its turn, unless the scan stops before then.
      step.catch(() => undefined);
      ahead.push(step);
      yield* drainTo(most);
    }
    ahead.push({ type: 'end', file });
    yield* drainTo(most);
  }
  yield* drainTo(0);
}
