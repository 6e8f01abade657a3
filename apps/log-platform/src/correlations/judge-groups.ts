import { fewestSteps } from '@parapet/detection/correlation/correlation';
import { stepOf, type PlannedCorrelation } from '@parapet/detection/correlation/feeds';
import { judge, REACH } from '@parapet/detection/correlation/judge';
import { eventIdOf, type EventKey } from '../events/stored-event';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { saveCitations, type Change } from './citations';
import { PIECE } from './unjudged';

const INPUTS_PER_STEP = 50_000;
const MARGIN = REACH.before + REACH.after;
const WAIT_COLUMNS = { grp: 'VARCHAR', since: 'BIGINT', until: 'BIGINT', due: 'BIGINT' };

interface Piece {
  grp: string;
  since: number;
  until: number;
  /** Its `Input`s, as JSON. */
  rows: string;
}

interface Input extends EventKey {
  path: string;
  /** Null while the chained correlation does not cite it. */
  at: number | null;
  leads: boolean;
  value: string | null;
  cited: { at: number | null; measure: number | null; leads: boolean | null };
}

/** A group that is judged anyway takes its waiting rows along, so that those do not pile up. */
const TAKEN = `rule_id = $id AND grp IN (SELECT grp FROM unjudged WHERE rule_id = $id AND due <= $now)`;

const CUT_PIECES = `
  CREATE OR REPLACE TEMP TABLE pieces AS
  SELECT *, (sum(inputs) OVER (ORDER BY since, grp) // ${INPUTS_PER_STEP})::BIGINT AS step FROM (
    SELECT grp, min(since) AS since, max(until) AS until, sum(inputs) AS inputs, bool_or(live) AS live
    FROM (FROM unjudged WHERE ${TAKEN}) u JOIN correlated USING (rule_id)
    GROUP BY grp, u.since // ${PIECE}
  )`;

/** A group that lacks one of the rules needed, as most ordinary logons do, never leaves the store. */
const READ_PIECES = `
  WITH near AS NOT MATERIALIZED (FROM correlation_inputs WHERE ts BETWEEN $first AND $last),
  timed AS (
    SELECT i.*, CASE WHEN i.part IS NULL THEN i.ts ELSE p.cited_at END AS counts_at,
      coalesce(p.leads, true) AS counts
    FROM (FROM near WHERE rule_id = $id) i
    LEFT JOIN (FROM near WHERE cited_at IS NOT NULL AND list_contains($parts, rule_id)) p
      ON p.rule_id = i.part AND p.path = i.part_path AND p.ts = i.ts AND p.key = i.key
  )
  SELECT pieces.grp, since, until, to_json(list({
    'path': path, 'ts': ts, 'key': key, 'at': counts_at, 'leads': counts, 'value': value,
    'cited': {'at': cited_at, 'measure': measure, 'leads': leads}
  }))::VARCHAR AS rows
  FROM pieces JOIN timed ON timed.grp = pieces.grp AND ts BETWEEN since - $margin AND until + $margin
  WHERE step = $step GROUP BY ALL
  HAVING count(DISTINCT split_part(path, '.', 1)) FILTER (counts_at IS NOT NULL) >= $fewest
    OR count(cited_at) > 0`;

function judgePiece({ correlation, reachMs }: PlannedCorrelation, piece: Piece, now: number) {
  const inputs = (JSON.parse(piece.rows) as Input[]).map((input) => ({
    ...input,
    event: eventIdOf(input),
    step: stepOf(input.path),
    at: input.at ?? NaN,
    value: input.value ?? undefined,
  }));
  const counting = inputs.filter(({ at }) => !Number.isNaN(at));
  const { cited, due } = judge(correlation, counting, now);
  // Beyond these, nothing can have changed, and not all that decides it was read.
  const [first, last] = [piece.since - REACH.after * reachMs, piece.until + REACH.before * reachMs];
  const changes = inputs.flatMap((input): Change[] => {
    const { path, ts, key, cited: before } = input;
    const { at = null, measure = null, leads = null } = cited.get(input) ?? {};
    const isSame = at === before.at && measure === before.measure && leads === before.leads;
    return isSame || ts < first || ts > last ? [] : [{ path, ts, key, at, measure, leads }];
  });
  const since = Math.min(piece.until, Math.max(piece.since, (due ?? 0) - 1 - reachMs));
  return { changes, waits: due ? [{ grp: piece.grp, since, until: piece.until, due }] : [] };
}

/** Judges again the groups and times of one correlation that have changed, or whose wait is over. */
export async function judgeGroups(sql: Sql, planned: PlannedCorrelation, now: number) {
  const { rule, correlation, parts, reachMs } = planned;
  const params = { id: rule.id, now, margin: MARGIN * reachMs };
  await sql.run(CUT_PIECES, params);
  const steps = await sql.all<{ step: number; first: number; last: number; live: boolean }>(
    `SELECT step, min(since) - $margin AS first, max(until) + $margin AS last, bool_and(live) AS live
     FROM pieces GROUP BY step ORDER BY step`,
    params,
  );
  const waits: object[] = [];
  for (const step of steps) {
    const pieces = await sql.all<Piece>(READ_PIECES, {
      ...params,
      ...step,
      parts: parts.map(({ id }) => id),
      fewest: fewestSteps(correlation),
    });
    const judged = pieces.map((piece) => judgePiece(planned, piece, now));
    for (const each of judged) waits.push(...each.waits);
    await saveCitations(
      sql,
      rule.id,
      judged.flatMap((each) => each.changes),
      step.live,
    );
  }
  // Last of all, so that what a kill cuts off is judged again.
  await inTransaction(sql, async () => {
    await sql.run(`DELETE FROM unjudged WHERE ${TAKEN}`, params);
    if (waits.length === 0) return;
    await sql.run(
      `INSERT INTO unjudged BY NAME
       SELECT *, $id AS rule_id, 1 AS inputs, true AS live FROM ${rowsFrom('rows', WAIT_COLUMNS)}`,
      { ...params, rows: toJson(waits) },
    );
  });
}
