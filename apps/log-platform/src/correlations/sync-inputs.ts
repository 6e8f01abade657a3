import type { PlannedCorrelation } from '@parapet/detection/correlation/feeds';
import { timesOf, type During } from '../events/times-of';
import { inTransaction } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import { listFeeds, readInputs, type Source } from './read-inputs';
import { markUnjudged } from './unjudged';

export const sourcesOf = (plan: PlannedCorrelation[]): Source[] =>
  plan.flatMap((planned) => planned.feeds.map((feed) => ({ ...planned, feed })));

/** `filled` tells when a fuller copy has taken an event's place. */
const inputsOf = (matches: string, during: During) => `(
  SELECT f.feed, f.rule_id, f.path, ts, key, filled
  FROM ${matches} m JOIN feeds_now f ON f.source_id = m.rule_id
  JOIN ${during('(SELECT ts, key, filled FROM events)')} USING (ts, key))`;

const SAME_INPUT = 'USING (rule_id, path, ts, key, filled)';

/** Takes in live matches, at a cost that does not hang on those before them. */
export async function addArrivals(sql: Sql, sources: Source[]) {
  if (sources.length === 0) return;
  await listFeeds(sql, sources);
  const during = await timesOf(sql, 'arrivals');
  const arrived = `(SELECT DISTINCT * FROM arrivals SEMI JOIN ${during('matches')} USING (rule_id, ts, key))`;
  const wanted = `FROM ${inputsOf(arrived, during)}
    ANTI JOIN ${during('correlation_inputs')} USING (rule_id, path, ts, key)`;
  await readInputs(sql, sources, wanted, during);
}

/** Compares the inputs with all the matches of their rules, and reads only the new ones' events. */
export async function syncInputs(sql: Sql, sources: Source[]) {
  if (sources.length === 0) return;
  await listFeeds(sql, sources);
  const { gone } = await sql.one<{ gone: number }>(`
    CREATE OR REPLACE TEMP TABLE wanted_inputs AS FROM ${inputsOf('matches', (table) => table)};
    CREATE OR REPLACE TEMP TABLE gone_inputs AS
      SELECT rule_id, path, ts, key, grp FROM correlation_inputs
      SEMI JOIN feeds_now USING (rule_id, path) ANTI JOIN wanted_inputs ${SAME_INPUT};
    SELECT count(*) AS gone FROM gone_inputs`);
  if (gone > 0) {
    await inTransaction(sql, async () => {
      await markUnjudged(sql, 'gone_inputs', false);
      // Naming the correlation has its matches compared with what it still cites.
      await sql.run(`
        INSERT INTO unfolded SELECT DISTINCT rule_id FROM gone_inputs;
        DELETE FROM correlation_inputs i USING gone_inputs g
        WHERE i.rule_id = g.rule_id AND i.path = g.path AND i.ts = g.ts AND i.key = g.key`);
    });
  }
  await readInputs(sql, sources, `FROM wanted_inputs ANTI JOIN correlation_inputs ${SAME_INPUT}`);
}
