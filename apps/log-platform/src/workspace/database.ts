import type { DuckDBInstance } from '@duckdb/node-api';
import type { Cluster } from '../cluster/cluster';
import { explainStorageError, isFatal } from './errors';
import { sqlOn, withoutCluster, type Params, type Sql } from './sql';

const WATCH_MS = 25;

/** Runs each piece of work on a connection of its own, so that a slow one holds up no other. */
export class Database implements Sql {
  cluster: Cluster | undefined;
  readonly local = withoutCluster(this);
  #instance: Promise<DuckDBInstance> | undefined;
  readonly #running = new Set<Promise<unknown>>();
  #closed = false;

  constructor(private readonly start: () => Promise<DuckDBInstance>) {}

  all<Row>(statement: string, params?: Params) {
    return this.session((sql) => sql.all<Row>(statement, params));
  }

  one<Row>(statement: string, params?: Params) {
    return this.session((sql) => sql.one<Row>(statement, params));
  }

  run(statement: string, params?: Params) {
    return this.session((sql) => sql.run(statement, params));
  }

  /** On disk when it resolves. It may write to the logs or to the work, but not to both. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>) {
    return this.session((sql) => inTransaction(sql, () => work(sql)));
  }

  /** One connection throughout, for temporary tables. The signal interrupts its statements. */
  async session<Result>(work: (sql: Sql) => Promise<Result>, signal?: AbortSignal) {
    if (this.#closed) throw new Error('The workspace is closing.');
    const instance = (this.#instance ??= this.start());
    const running = this.#connect(instance, work, signal);
    this.#running.add(running);
    try {
      return await running;
    } catch (error) {
      // After a failed checkpoint DuckDB refuses everything until it has read its log again.
      if (isFatal(error) && this.#instance === instance) this.#restart(instance);
      throw explainStorageError(error);
    } finally {
      this.#running.delete(running);
    }
  }

  async close() {
    this.#closed = true;
    await this.#stop(this.#instance);
  }

  async #connect<Result>(
    instance: Promise<DuckDBInstance>,
    work: (sql: Sql) => Promise<Result>,
    signal?: AbortSignal,
  ) {
    const started = await instance.catch((error: unknown) => {
      if (this.#instance === instance) this.#instance = undefined;
      throw error;
    });
    const connection = await started.connect();
    // Polled, because DuckDB forgets an interrupt that comes between two statements.
    const watch = signal && setInterval(() => signal.aborted && connection.interrupt(), WATCH_MS);
    try {
      await connection.run(`SET search_path = 'memory.main,logs.main,work.main'`);
      return await work(sqlOn(connection, { cluster: this.cluster, signal }));
    } finally {
      clearInterval(watch);
      connection.closeSync();
    }
  }

  async #stop(instance: Promise<DuckDBInstance> | undefined) {
    await Promise.allSettled(this.#running);
    (await instance?.catch(() => undefined))?.closeSync();
  }

  #restart(broken: Promise<DuckDBInstance>) {
    this.#instance = this.#stop(broken).then(this.start);
    // The next piece of work reports it.
    this.#instance.catch(() => undefined);
  }
}

export async function inTransaction<Result>(sql: Sql, work: () => Promise<Result>) {
  await sql.run('BEGIN');
  let result: Result;
  try {
    result = await work();
  } catch (error) {
    // The first error is the one that says what happened.
    await sql.run('ROLLBACK').catch(() => undefined);
    throw error;
  }
  await sql.run('COMMIT');
  return result;
}
