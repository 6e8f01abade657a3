import { timesOf, type During } from '../../events/times-of';
import { inTransaction } from '../../workspace/database';
import type { Sql } from '../../workspace/sql';
import type { Workspace } from '../../workspace/workspace';
import { stampArrivals } from '../stamp';
import { growTouched } from './grow-touched';
import { GAP, LONGEST, saveSpans, WITH_REACH } from './spans';

const ARRIVING = '(rule_id, subject) IN (SELECT (rule_id, subject) FROM fresh)';
const FITTING = '(rule_id, subject) IN (SELECT (rule_id, subject) FROM joined)';

/** The part of `free_matches` that has just arrived. */
const freeArrivals = (during: During) => `
  CREATE OR REPLACE TEMP TABLE fresh AS
  SELECT m.rule_id, m.ts, m.key, coalesce(a.subject, m.subject) AS subject FROM arrivals m
  SEMI JOIN ${during('matches')} USING (rule_id, ts, key)
  ANTI JOIN ${during('pins')} USING (rule_id, ts, key)
  LEFT JOIN subject_aliases a ON a.name = m.subject`;

/**
 * An untouched alert stands for its matches, so those are not read again. That fails only when a
 * late match moves the start of a run, and a day then ends within an alert, which is `split`.
 */
const JOIN_PIECES = `
  CREATE OR REPLACE TEMP TABLE joined AS
  WITH pieces AS (
    SELECT rule_id, subject, first_seen, first_key, last_seen, match_count
    FROM alerts WHERE NOT touched AND ${ARRIVING}
    UNION ALL SELECT rule_id, subject, ts, key, ts, 1 FROM fresh
  ), starts AS (
    SELECT *, CASE WHEN first_seen - max(last_seen) OVER before < ${GAP} THEN NULL ELSE first_seen END AS start
    FROM pieces ${WITH_REACH} WINDOW before AS (
      PARTITION BY rule_id, subject ORDER BY first_seen ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
  ), days AS (
    SELECT *, max(start) OVER (PARTITION BY rule_id, subject ORDER BY first_seen) AS run FROM starts
  )
  SELECT rule_id, subject, min(first_seen) AS first_seen, min((first_seen, first_key))[2] AS first_key,
    max(last_seen) AS last_seen, sum(match_count)::BIGINT AS match_count,
    bool_or((first_seen - run) // ${LONGEST} <> (last_seen - run) // ${LONGEST}) AS split
  FROM days GROUP BY rule_id, subject, run, (days.first_seen - run) // ${LONGEST};
  CREATE OR REPLACE TEMP TABLE misfits AS SELECT DISTINCT rule_id, subject FROM joined WHERE split;
  DELETE FROM joined WHERE (rule_id, subject) IN (SELECT (rule_id, subject) FROM misfits)`;

/** Gives the ids of the alerts that grew. */
async function addToAlerts(sql: Sql, during: During) {
  await sql.run(freeArrivals(during));
  const grown = await growTouched(sql, 'fresh', ARRIVING);
  if (grown.size > 0) await sql.run(freeArrivals(during));
  await sql.run(JOIN_PIECES);
  await saveSpans(sql, 'SELECT * EXCLUDE (split) FROM joined', FITTING, { live: true });
  await stampArrivals(sql, during);
  const outdated = await sql.all<{ id: string }>('SELECT id FROM outdated');
  return [...grown, ...outdated.map(({ id }) => id)];
}

/** Counts are added to, so arrivals of a fold that was cut off must not be folded that way twice. */
const endedWell = new WeakSet<Workspace>();

/** Adds live matches to the alerts, at a cost that does not hang on the matches before them. */
export function foldArrivals(workspace: Workspace) {
  return workspace.db.session(async (sql) => {
    const mayAdd = endedWell.delete(workspace);
    let grown: string[] = [];
    if ((await sql.all('FROM arrivals LIMIT 1')).length > 0) {
      if (mayAdd) {
        const during = await timesOf(sql, 'arrivals');
        grown = await workspace.alertLock.runExclusive(() =>
          inTransaction(sql, () => addToAlerts(sql, during)),
        );
      }
      await inTransaction(sql, () =>
        sql.run(`
          INSERT INTO unfolded SELECT DISTINCT rule_id FROM ${mayAdd ? 'misfits' : 'arrivals'};
          DELETE FROM arrivals`),
      );
    }
    endedWell.add(workspace);
    return grown;
  });
}
