import { Mutex } from 'async-mutex';
import type { Sql } from '../workspace/sql';

/** Who may write to the logs. Long jobs queue, and live events are stored in between. */
export class Turns {
  isShared = false;
  /** A live commit calls it in its transaction, while the table `chosen` has its new events. */
  onStored: ((sql: Sql) => Promise<void>) | undefined;
  readonly #job = new Mutex();
  readonly #writing = new Mutex();

  /** Nothing else writes until the job has ended, except while it is `sharing`. */
  runExclusive<Result>(job: () => Promise<Result>) {
    return this.#job.runExclusive(() => this.#writing.runExclusive(job));
  }

  /** A short write, which need not wait for a job that is sharing. */
  briefly<Result>(write: () => Promise<Result>) {
    return this.#writing.runExclusive(write);
  }

  /** For the job whose turn it is: lets others write meanwhile. Its own writes go `briefly` too. */
  async sharing<Result>(work: () => Promise<Result>, onStored?: Turns['onStored']) {
    Object.assign(this, { isShared: true, onStored });
    this.#writing.release();
    try {
      return await work();
    } finally {
      await this.#writing.acquire();
      Object.assign(this, { isShared: false, onStored: undefined });
    }
  }

  /** Resolves when no job runs or waits. */
  async idle() {
    while (this.#job.isLocked()) await this.#job.waitForUnlock();
  }
}
