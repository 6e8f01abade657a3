import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { keepLocally } from '../cluster/keep-locally';
import { countStored, storedBatches } from '../events/stored-batches';
import { packRules } from '../scan/packed-rules';
import { defaultWorkers, startWorkers } from '../scan/pool';
import { rowsFrom, type Sql } from '../workspace/sql';

export interface RerunHooks {
  signal: AbortSignal;
  onProgress(progress: Schemas['ImportProgress']): void;
}

const MATCH_COLUMNS = { rule_id: 'VARCHAR', ts: 'BIGINT', key: 'BIGINT', subject: 'VARCHAR' };

/** Runs rules over every stored event, into the temporary table `next_matches`. */
export async function matchStored(sql: Sql, rules: Rule[], { signal, onProgress }: RerunHooks) {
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
  try {
    let done = 0;
    for await (const rows of storedBatches(sql)) {
      signal.throwIfAborted();
      onProgress({ stage: 'detecting', done, total, events: 0 });
      done += rows.length;
      const matches = workers.run(rows) as Promise<string>;
      matches.catch(() => undefined);
      running.push(matches);
      await saveDownTo(defaultWorkers());
    }
    await saveDownTo(0);
    await keepLocally(sql, 'FROM next_matches');
  } finally {
    await workers.destroy();
  }
}
