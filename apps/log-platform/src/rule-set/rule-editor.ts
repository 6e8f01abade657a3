import type { RuleChange } from '@parapet/platform-server/rules/changes';
import type { RuleBook } from '@parapet/platform-server/rules/rule-book';
import { Mutex } from 'async-mutex';
import type { Importer } from '../imports/importer';
import { audit } from '../workspace/audit';
import type { Database } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import { rereadBook, ruleBook } from './shelves';

async function store(sql: Sql, { saved = [], removed, switched }: RuleChange) {
  const ids = [...saved.map(({ id }) => id), ...(removed === undefined ? [] : [removed])];
  await sql.run('DELETE FROM own_rules WHERE id IN (SELECT unnest($ids))', { ids });
  for (const { id, text, editedBy, editedAt, basis } of saved) {
    const row = { id, text, editedBy, editedAt, basis };
    await sql.run('INSERT INTO own_rules VALUES ($id, $text, $editedBy, $editedAt, $basis)', row);
  }
  if (!switched) return;
  await sql.run(
    switched.enabled
      ? 'DELETE FROM rules_off WHERE id IN (SELECT unnest($ids))'
      : 'INSERT INTO rules_off SELECT unnest($ids)',
    switched,
  );
}

/** Stores what people do to rules, one change at a time, and has the stored events run through it. */
export class RuleEditor {
  readonly #turn = new Mutex();
  #isRunDue = false;

  constructor(
    private readonly db: Database,
    private readonly imports: Importer,
  ) {}

  /** Resolves once the change is on disk. If the run is cut off, the next start makes up for it. */
  change<Change extends RuleChange>(
    actor: string,
    decide: (book: RuleBook) => Change | Promise<Change>,
  ) {
    const { db } = this;
    return this.#turn.runExclusive(async () => {
      const change = await decide(await ruleBook(db));
      if (change.audit.length === 0) return change;
      await db.transaction(async (sql) => {
        await store(sql, change);
        for (const entry of change.audit) await audit(sql, { actor, ...entry });
      });
      await rereadBook(db);
      this.#run(actor);
      return change;
    });
  }

  /** A run that has not begun will see this change too. */
  #run(actor: string) {
    if (this.#isRunDue) return;
    this.#isRunDue = true;
    const prepare = () => {
      this.#isRunDue = false;
      return Promise.resolve([]);
    };
    const rules = { paths: [], asShelved: true };
    // The importer keeps a failure, and the console shows it.
    this.imports.run({ paths: [], actor, rules, prepare }).catch(() => undefined);
  }
}
