import { resolve } from 'node:path';
import { Mutex, Semaphore } from 'async-mutex';
import { Database } from './database';
import { explainStorageError } from './errors';
import { prepareFolder } from './folder';
import { startDatabase } from './start-database';

export interface Workspace {
  folder: string;
  db: Database;
  /** Held by whatever changes alerts: folding and triage. */
  alertLock: Mutex;
  /** Each statement takes one of Node's four threads, so hunts leave one for all other work. */
  huntTurns: Semaphore;
}

/** Makes the workspace if need be, and takes its lock or throws `WorkspaceInUse`. */
export async function openWorkspace(path: string): Promise<Workspace> {
  const folder = resolve(path);
  try {
    prepareFolder(folder);
  } catch (error) {
    throw explainStorageError(error);
  }
  const db = new Database(() => startDatabase(folder));
  await db.run('SELECT 1');
  return { folder, db, alertLock: new Mutex(), huntTurns: new Semaphore(3) };
}
