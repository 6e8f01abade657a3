import { Mutex } from 'async-mutex';
import type { Database } from '../workspace/database';
import type { Sql } from '../workspace/sql';

/** A transaction, and what follows in memory once it is on disk. */
export interface Change {
  sql: Sql;
  afterwards: (effect: () => void) => void;
}

export type Changing = <Result>(work: (change: Change) => Promise<Result>) => Promise<Result>;

/**
 * Each call is checked against copies in memory. Changes run one at a time, so the copies never
 * differ from the disk, and two administrators cannot remove each other at once.
 */
export function oneAtATime(db: Database): Changing {
  const lock = new Mutex();
  return (work) =>
    lock.runExclusive(async () => {
      const effects: (() => void)[] = [];
      const result = await db.transaction((sql) =>
        work({ sql, afterwards: (effect) => void effects.push(effect) }),
      );
      for (const effect of effects) effect();
      return result;
    });
}

/** For times of last use, which are saved now and then. A full disk must not fail a read. */
export const SAVE_USE_EVERY_MS = 60_000;
