import { hostNames } from '../hosts/host-names';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { SCORE_OF_LEVEL } from './levels';
import { hostSubject } from './subject';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** A step holds up triage while it runs, so it takes only as many rules as have this many matches. */
const MATCHES_PER_STEP = 250_000;

const IN_STEP = 'rule_id IN (FROM step)';

/** Which names are one host changes as logs arrive, and with it what folds together. */
async function renameSubjects({ db, alertLock }: Workspace) {
  const aliases = (await hostNames(db)).aliases.map(({ name, id }) => ({
    name: hostSubject(name),
    subject: hostSubject(id),
  }));
  const params = { rows: toJson(aliases) };
  const next = `FROM ${rowsFrom('rows', { name: 'VARCHAR', subject: 'VARCHAR' })}`;
  const changed = await db.all<{ name: string }>(
    `(${next} EXCEPT FROM subject_aliases) UNION (FROM subject_aliases EXCEPT ${next})`,
    params,
  );
  if (changed.length === 0) return;
  await db.run(
    'INSERT INTO unfolded SELECT DISTINCT rule_id FROM matches WHERE subject IN (SELECT unnest($names))',
    { names: changed.map(({ name }) => name) },
  );
  await alertLock.runExclusive(() =>
    db.transaction(async (sql) => {
      await sql.run('DELETE FROM subject_aliases');
      await sql.run(`INSERT INTO subject_aliases ${next}`, params);
      await sql.run(
        `UPDATE alerts SET subject = now.subject
         FROM (
           SELECT a.id, coalesce(s.subject, m.subject) AS subject FROM alerts a
           JOIN matches m ON m.rule_id = a.rule_id AND m.ts = a.first_seen AND m.key = a.first_key
           LEFT JOIN subject_aliases s ON s.name = m.subject
         ) now
         WHERE now.id = alerts.id AND now.subject <> alerts.subject`,
      );
    }),
  );
}

/** An open alert that someone works on gains the new matches next to it, but never another's. */
async function growTouched(sql: Sql) {
  const OPEN = `touched AND status <> 'closed' AND ${IN_STEP}`;
  if ((await sql.all(`SELECT 1 FROM alerts WHERE ${OPEN} LIMIT 1`)).length === 0) return;
  await sql.run(`
    CREATE OR REPLACE TEMP TABLE loose AS
    SELECT m.* FROM free_matches m
    SEMI JOIN (FROM alerts WHERE ${OPEN}) USING (rule_id, subject)
    ANTI JOIN (FROM alerts WHERE NOT touched) a
      ON a.rule_id = m.rule_id AND a.subject = m.subject AND m.ts BETWEEN a.first_seen AND a.last_seen`);
  // One end at a time, so that the two together cannot pass a day.
  const reaches = [
    `m.ts >= first_seen AND m.ts < least(last_seen + ${HOUR}, first_seen + ${DAY})`,
    `m.ts <= last_seen AND m.ts > greatest(first_seen - ${HOUR}, last_seen - ${DAY})`,
  ];
  for (const reach of reaches) {
    const gain = `
      INSERT INTO pins SELECT min(a.id), m.rule_id, m.ts, m.key
      FROM (FROM loose ANTI JOIN pins USING (rule_id, ts, key)) m
      JOIN (FROM alerts WHERE ${OPEN}) a USING (rule_id, subject) WHERE ${reach} GROUP BY ALL`;
    while ((await sql.run(gain)) > 0) {
      await sql.run(`
        UPDATE alerts SET first_seen = first, first_key = earliest, last_seen = last, match_count = n
        FROM (
          SELECT alert_id, min(ts) AS first, min((ts, key))[2] AS earliest, max(ts) AS last, count(*) AS n
          FROM pins WHERE ${IN_STEP} GROUP BY alert_id
        ) WHERE alert_id = id AND n <> match_count`);
    }
  }
}

/**
 * A run of matches less than an hour apart is cut into days from its first. The id comes from the
 * alert's first match, so nothing depends on the order of import.
 */
const FOLD_UNTOUCHED = `
  CREATE OR REPLACE TEMP TABLE folded AS
  WITH starts AS (
    SELECT *, CASE WHEN ts - lag(ts) OVER in_time < ${HOUR} THEN NULL ELSE ts END AS start
    FROM free_matches WHERE ${IN_STEP}
    WINDOW in_time AS (PARTITION BY rule_id, subject ORDER BY ts)
  ), days AS (
    SELECT *, max(start) OVER (PARTITION BY rule_id, subject ORDER BY ts) AS run FROM starts
  ), spans AS (
    SELECT rule_id, subject, min(ts) AS first_seen, min((ts, key))[2] AS first_key,
      max(ts) AS last_seen, count(*) AS match_count
    FROM days GROUP BY rule_id, subject, run, (ts - run) // ${DAY}
  )
  SELECT 'AL-' || upper(left(md5(concat_ws(' ', rule_id, first_seen, first_key)), 12)) AS id,
    spans.*, title AS name, level, ${SCORE_OF_LEVEL} AS score
  FROM spans JOIN rules ON rules.id = rule_id WHERE score IS NOT NULL;

  CREATE OR REPLACE TEMP TABLE outdated AS
    SELECT * FROM (FROM alerts WHERE NOT touched AND ${IN_STEP})
    ANTI JOIN folded USING (id, subject, name, level, last_seen, match_count);
  INSERT INTO former_alerts
    SELECT id, rule_id, first_seen, first_key FROM outdated
    ANTI JOIN folded USING (id) ANTI JOIN former_alerts USING (id);
  DELETE FROM alerts WHERE id IN (SELECT id FROM outdated);
  INSERT INTO alerts BY NAME SELECT * FROM folded ANTI JOIN alerts USING (id)`;

/** Brings the alerts up to date with the matches. Cut off, it can be run again. */
export async function foldMatches(workspace: Workspace) {
  const { db, alertLock } = workspace;
  await renameSubjects(workspace);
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
          await growTouched(sql);
          await sql.run(FOLD_UNTOUCHED);
        }),
      );
      await sql.run(`DELETE FROM unfolded WHERE ${IN_STEP}`);
    });
  }
}
