import { createHash } from 'node:crypto';
import type { ParsedRules } from '@parapet/detection/sigma/parse';
import { documentOf } from '@parapet/platform-server/rules/details';
import { readOwn, type OwnText } from '@parapet/platform-server/rules/own-rule';
import { RuleBook, type Entry, type Shelf } from '@parapet/platform-server/rules/rule-book';
import type { Database } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

/** What one rule path gave. Without `texts` it could not be read, and what it gave before stays. */
export interface Loaded extends Omit<ParsedRules, 'filters'> {
  filters?: ParsedRules['filters'];
  origin: string;
  texts?: { path: string; text: string }[];
}

/** Reading thousands of rules takes a moment, so each workspace's book is kept until it changes. */
const books = new WeakMap<Database, Promise<RuleBook>>();

const filesOf = (loaded: Loaded[]): Pick<Shelf, 'files' | 'refused'> => ({
  files: loaded.flatMap(({ origin, rules }) => rules.map((rule) => ({ rule, origin }))),
  refused: loaded.flatMap(({ origin, refused }) => refused.map((each) => ({ ...each, origin }))),
});

export async function shelved(sql: Sql, only?: string): Promise<Loaded[]> {
  const rows = await sql.all<{ origin: string; content: string }>(
    'SELECT origin, content FROM rule_shelves WHERE origin = coalesce($only, origin) ORDER BY origin',
    { only },
  );
  return rows.map(({ origin, content }) => ({ ...(JSON.parse(content) as ParsedRules), origin }));
}

/** Reads what people have made of the rules. `files` gives the rest, once earlier readings are done. */
function reopen(
  db: Database,
  files: (before?: Shelf) => Promise<Pick<Shelf, 'files' | 'refused'>>,
) {
  const previous = books.get(db)?.catch(() => undefined);
  async function read() {
    const before = (await previous)?.shelf;
    const known = new Map(before?.own.map((own) => [own.id, own]));
    const own = (await db.all<OwnText>('FROM own_rules ORDER BY id')).map((row) => {
      const same = known.get(row.id);
      return same?.text === row.text ? { ...same, ...row } : readOwn(row);
    });
    const off = new Set((await db.all<{ id: string }>('FROM rules_off')).map(({ id }) => id));
    return new RuleBook({ ...(await files(before)), own, off });
  }
  const book = read();
  books.set(db, book);
  book.catch(() => books.get(db) === book && books.delete(db));
  return book;
}

/** Call it after a change to the own rules or the switches. */
export const rereadBook = (db: Database) =>
  reopen(db, async (before) => before ?? filesOf(await shelved(db)));

export const ruleBook = (db: Database) => books.get(db) ?? rereadBook(db);

/** Makes these the rules of the files. They outlast their files, and being turned off. */
export async function shelve(db: Database, loaded: Loaded[]) {
  await db.transaction(async (sql) => {
    const stored = await sql.all<{ origin: string; digest: string }>(
      'SELECT origin, digest FROM rule_shelves',
    );
    const stale = new Map(stored.map(({ origin, digest }) => [origin, digest]));
    for (const { origin, rules, refused, texts } of loaded) {
      const [content, files] = [JSON.stringify({ rules, refused }), toJson(texts ?? [])];
      const digest = createHash('sha256').update(content).update(files).digest('base64url');
      const isSame = stale.get(origin) === digest;
      stale.delete(origin);
      if (isSame) continue;
      const params = { origin, digest, content, files };
      await sql.run('DELETE FROM rule_shelves WHERE origin = $origin', params);
      await sql.run('INSERT INTO rule_shelves VALUES ($origin, $digest, $content)', params);
      if (!texts) continue;
      await sql.run('DELETE FROM rule_files WHERE origin = $origin', params);
      const rows = rowsFrom('files', { path: 'VARCHAR', text: 'VARCHAR' });
      await sql.run(`INSERT INTO rule_files SELECT $origin, * FROM ${rows}`, params);
    }
    for (const origin of stale.keys()) {
      await sql.run('DELETE FROM rule_shelves WHERE origin = $origin', { origin });
      await sql.run('DELETE FROM rule_files WHERE origin = $origin', { origin });
    }
  });
  return reopen(db, () => Promise.resolve(filesOf(loaded)));
}

/** The rule as its file had it when it was last read. */
export async function fileText(sql: Sql, entry: Entry) {
  if (!entry.file) return undefined;
  const [row] = await sql.all<{ text: string }>(
    'SELECT text FROM rule_files WHERE origin = $origin AND path = $path',
    entry.file,
  );
  return documentOf(entry, row?.text);
}
