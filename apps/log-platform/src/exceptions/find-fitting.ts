import type { RuleIdentity } from '@parapet/detection/exceptions/exception';
import type { Screen } from '@parapet/detection/exceptions/screen';
import { eventIdOf, readEvents, type EventKey } from '../events/stored-event';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

const EVENTS_A_STEP = 4096;

const COLUMNS = {
  rule_id: 'VARCHAR',
  ts: 'BIGINT',
  key: 'BIGINT',
  subject: 'VARCHAR',
  exceptions: 'VARCHAR[]',
};

export const ALL_MATCHES = `(
  SELECT rule_id, ts, key, subject FROM matches
  UNION ALL SELECT rule_id, ts, key, subject FROM hidden_matches)`;

interface Trial {
  screen: Screen;
  rules: RuleIdentity[];
  /** A table or subquery of matches. Only those of `rules` are tried. */
  among: string;
  signal?: AbortSignal;
}

/**
 * Fills the temporary table `fitting`, shaped like `hidden_matches`, with the matches that the
 * screen hides. Says how many it tried, and how many fit.
 */
export async function findFitting(sql: Sql, { screen, rules, among, signal }: Trial) {
  const screened = new Map(rules.filter((r) => screen.of(r).length > 0).map((r) => [r.id, r]));
  await sql.run('CREATE OR REPLACE TEMP TABLE fitting AS FROM hidden_matches LIMIT 0');
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE tried AS
     SELECT *, (dense_rank() OVER (ORDER BY ts, key) - 1) // ${EVENTS_A_STEP} AS step
     FROM ${among} WHERE rule_id IN (SELECT unnest($ids)) ORDER BY step`,
    { ids: [...screened.keys()] },
  );
  const counts = { tried: 0, fitting: 0 };
  const { steps } = await sql.one<{ steps: number }>(
    'SELECT coalesce(max(step) + 1, 0) AS steps FROM tried',
  );
  for (let step = 0; step < steps; step += 1) {
    signal?.throwIfAborted();
    const matches = await sql.all<EventKey & { rule_id: string; subject: string }>(
      'SELECT rule_id, ts, key, subject FROM tried WHERE step = $step',
      { step },
    );
    const events = new Map((await readEvents(sql, matches)).map((event) => [event.id, event]));
    const rows = matches.flatMap((match) => {
      const [rule, event] = [screened.get(match.rule_id), events.get(eventIdOf(match))];
      const hiding = rule && event ? screen.hiding(rule, event, match.ts) : [];
      return hiding.length > 0 ? { ...match, exceptions: hiding.map(({ id }) => id) } : [];
    });
    counts.tried += matches.length;
    counts.fitting += rows.length;
    if (rows.length === 0) continue;
    await sql.run(`INSERT INTO fitting BY NAME SELECT * FROM ${rowsFrom('rows', COLUMNS)}`, {
      rows: toJson(rows),
    });
  }
  return counts;
}
