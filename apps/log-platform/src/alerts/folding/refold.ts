import { inTransaction } from '../../workspace/database';
import type { Workspace } from '../../workspace/workspace';
import { stampAlerts } from '../stamp';
import { growTouched } from './grow-touched';
import { GAP, LONGEST, saveSpans, WITH_REACH } from './spans';

/** A step holds up triage while it runs, so it takes only as many rules as have this many matches. */
const MATCHES_PER_STEP = 250_000;

const IN_STEP = 'rule_id IN (FROM step)';

/** A run of matches less than an hour apart is cut into days from its first. */
const SPANS = `
  WITH starts AS (
    SELECT *, CASE WHEN ts - lag(ts) OVER in_time < ${GAP} THEN NULL ELSE ts END AS start
    FROM free_matches ${WITH_REACH} WHERE ${IN_STEP}
    WINDOW in_time AS (PARTITION BY rule_id, subject ORDER BY ts)
  ), days AS (
    SELECT *, max(start) OVER (PARTITION BY rule_id, subject ORDER BY ts) AS run FROM starts
  )
  SELECT rule_id, subject, min(ts) AS first_seen, min((ts, key))[2] AS first_key,
    max(ts) AS last_seen, count(*) AS match_count
  FROM days GROUP BY rule_id, subject, run, (ts - run) // ${LONGEST}`;

/** Folds each rule in `unfolded` again from all its matches. Says whether there was any. */
export async function refold({ db, alertLock }: Workspace) {
  if ((await db.all('FROM unfolded LIMIT 1')).length === 0) return false;
  const steps = await db.all<{ rules: string[] }>(`
    SELECT list(rule_id) AS rules FROM (
      SELECT rule_id, sum(count(m.ts)) OVER (ORDER BY count(m.ts), rule_id) // ${MATCHES_PER_STEP} AS step
      FROM (SELECT DISTINCT rule_id FROM unfolded) LEFT JOIN matches m USING (rule_id) GROUP BY rule_id
    ) GROUP BY step`);
  for (const { rules } of steps) {
    await db.session(async (sql) => {
      await sql.run('CREATE TEMP TABLE step AS SELECT unnest($rules) AS rule_id', { rules });
      await alertLock.runExclusive(() =>
        inTransaction(sql, async () => {
          await growTouched(sql, 'free_matches', IN_STEP);
          await saveSpans(sql, SPANS, IN_STEP);
          await stampAlerts(sql);
        }),
      );
      await sql.run(`DELETE FROM unfolded WHERE ${IN_STEP}`);
    });
  }
  return true;
}
