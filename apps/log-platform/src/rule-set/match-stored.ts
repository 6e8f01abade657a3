import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { keepLocally } from '../cluster/keep-locally';
import { LateEvents } from '../events/late-events';
import { countStored, storedBatches, type StoredRow } from '../events/stored-batches';
import type { Turns } from '../imports/turns';
import { packRules } from '../scan/packed-rules';
import { defaultWorkers, startWorkers } from '../scan/pool';
import { inTransaction } from '../workspace/database';
import { rowsFrom, type Sql } from '../workspace/sql';

export interface RerunHooks {
  signal: AbortSignal;
  onProgress(progress: Schemas['ImportProgress']): void;
  /** With it, live events go on being stored during the run, and are matched at its end. */
  turns?: Turns;
}

const MATCH_COLUMNS = { rule_id: 'VARCHAR', ts: 'BIGINT', key: 'BIGINT', subject: 'VARCHAR' };

/** Runs rules over every stored event, into the temporary table `next_matches`. */
export async function matchStored(
  sql: Sql,
  rules: Rule[],
  { signal, onProgress, turns }: RerunHooks,
) {
  await sql.run('CREATE OR REPLACE TEMP TABLE next_matches AS FROM matches LIMIT 0');
  const total = await countStored(sql);
  if (rules.length === 0 || total === 0) return;

  const workers = startWorkers('rematch', packRules(rules));
  const running: Promise<string>[] = [];
  async function saveDownTo(length: number) {
    for (const matches of running.splice(0, Math.max(0, running.length - length))) {
      await sql.run(`INSERT INTO next_matches SELECT * FROM ${rowsFrom('rows', MATCH_COLUMNS)}`, {
        rows: await matches,
      });
    }
  }
  let done = 0;
  async function match(batches: AsyncIterable<StoredRow[]>) {
    for await (const rows of batches) {
      signal.throwIfAborted();
      onProgress({ stage: 'detecting', done: Math.min(done, total), total, events: 0 });
      done += rows.length;
      const matches = workers.run(rows) as Promise<string>;
      matches.catch(() => undefined);
      running.push(matches);
      await saveDownTo(defaultWorkers());
    }
    await saveDownTo(0);
  }
  try {
    const late = new LateEvents();
    const matchEarlier = () => inTransaction(sql, () => match(storedBatches(sql)));
    await (turns ? turns.sharing(matchEarlier, late.note) : matchEarlier());
    if (late.keys) {
      await sql.run(
        `DELETE FROM next_matches m USING (${late.keys.text}) l WHERE m.ts = l.ts AND m.key = l.key`,
        late.keys.params,
      );
      await match(late.batches(sql));
      await sql.run(
        'CREATE OR REPLACE TEMP TABLE next_matches AS SELECT DISTINCT * FROM next_matches',
      );
    }
    await keepLocally(sql, 'FROM next_matches');
  } finally {
    await workers.destroy();
  }
}
