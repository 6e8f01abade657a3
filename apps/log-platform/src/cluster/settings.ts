import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Runner } from '../workspace/runner';

/** What a command was told about the store. A workspace remembers it. */
export interface StoreChoice {
  /** The addresses of one or more nodes, with commas between. */
  url?: string;
  user?: string;
  /** Absolute. */
  caFile?: string;
  passwordFile?: string;
}

export interface StoreSettings extends StoreChoice {
  url: string;
  /** Starts the name of each of this workspace's indices. */
  prefix: string;
  /** Until a move has ended, DuckDB still holds every event and is the store. */
  inUse: boolean;
}

export function nodesOf(urls: string) {
  return urls
    .trim()
    .split(/[\s,]+/)
    .map((text) => {
      // Not quoted: a password in it must not reach a log.
      const url = URL.parse(text);
      if (!url || !/^https?:$/.test(url.protocol)) {
        throw new Error('--store takes addresses such as https://search.example:9200.');
      }
      if (url.username || url.password) {
        throw new Error(
          'Anyone on this machine can see a password in --store. Use --store-user and PARAPET_STORE_PASSWORD.',
        );
      }
      return url.href.replace(/\/$/, '');
    });
}

/** From the environment or a file, and never kept in the workspace. */
export function passwordOf({ user, passwordFile }: StoreChoice) {
  if (!user) return undefined;
  const text = passwordFile ? readFileSync(passwordFile, 'utf8') : undefined;
  const password = process.env.PARAPET_STORE_PASSWORD || text?.replace(/^\uFEFF|\r?\n$/g, '');
  if (password) return password;
  throw new Error(
    `Give the password of ${user} in PARAPET_STORE_PASSWORD or --store-password-file.`,
  );
}

export async function readSettings(sql: Runner) {
  const [row] = await sql.all<{ settings: string }>('SELECT settings FROM cluster');
  return row && (JSON.parse(row.settings) as StoreSettings);
}

/** Give it a transaction. */
export async function writeSettings(sql: Runner, settings: StoreSettings) {
  await sql.run('DELETE FROM cluster');
  await sql.run('INSERT INTO cluster VALUES ($text)', { text: JSON.stringify(settings) });
}

/** What was said now, over what was said before. Undefined while no address is known. */
export function withChoice(known: StoreSettings | undefined, choice: StoreChoice) {
  const given = Object.entries(choice).filter(([, value]) => value !== undefined);
  const url = choice.url ?? known?.url;
  if (url === undefined && given.length > 0) throw new Error('Name the cluster too, with --store.');
  if (url === undefined) return undefined;
  const fresh = { prefix: `parapet-${randomBytes(4).toString('hex')}`, inUse: false };
  return { ...(known ?? fresh), ...Object.fromEntries(given), url: nodesOf(url).join() };
}
