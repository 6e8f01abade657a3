import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Platform } from '../platform';
import type { Sql } from '../workspace/sql';
import { attach } from '../workspace/start-database';
import { fileOf, type Manifest } from './manifest';

const countOf = (tables: Record<string, string>) =>
  `SELECT ${Object.entries(tables)
    .map(([name, table]) => `(SELECT count(*) FROM ${table}) AS ${name}`)
    .join()}`;

/** A transaction sees each file as it was when it first read from it. */
async function freeze(sql: Sql, database: string) {
  await sql.run('BEGIN');
  await sql.all(`FROM ${database}.format`);
}

/**
 * Copies both files as they were at one moment, while others go on writing. It goes through DuckDB,
 * since a process that so much as opens and closes a file gives up its lock on it.
 */
export async function copyDatabases({ workspace, imports }: Platform, folder: string) {
  const { db, alertLock } = workspace;
  const suffix = randomUUID().replaceAll('-', '');
  const [logsCopy, workCopy] = [`logs_${suffix}`, `work_${suffix}`];

  // A transaction can write to one file only, so each copy has a connection of its own.
  async function copy(logs: Sql, work: Sql) {
    // No batch of events is half stored and no alert half changed while both are held.
    const takenAt = await imports.turns.briefly(() =>
      alertLock.runExclusive(async () => {
        await freeze(logs, 'logs');
        await freeze(work, 'work');
        return new Date().toISOString();
      }),
    );
    await work.run(`COPY FROM DATABASE work TO ${workCopy}; COMMIT`);
    await work.run(`DELETE FROM ${workCopy}.sessions; CHECKPOINT ${workCopy}`);
    await logs.run(`COPY FROM DATABASE logs TO ${logsCopy}; COMMIT; CHECKPOINT ${logsCopy}`);
    const holds = await work.one<Manifest['holds']>(
      countOf({
        events: `${logsCopy}.events`,
        sources: `${logsCopy}.sources`,
        alerts: `${workCopy}.alerts`,
        cases: `${workCopy}.cases`,
        auditEntries: `${workCopy}.audit`,
      }),
    );
    return { takenAt, holds };
  }

  try {
    await db.run(attach(join(folder, fileOf('logs')), logsCopy));
    await db.run(attach(join(folder, fileOf('work')), workCopy));
    return await db.session((logs) => db.session((work) => copy(logs, work)));
  } finally {
    await db.run(`DETACH DATABASE IF EXISTS ${logsCopy}; DETACH DATABASE IF EXISTS ${workCopy}`);
  }
}
