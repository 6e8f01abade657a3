import type { Schemas } from '@parapet/api-contract';
import { EXAMPLES, type Handled } from '@parapet/platform-server/reports/shift';
import { SEVERITY_OF_LEVEL } from '../alerts/levels';
import { objectOfSubject } from '../alerts/subject';
import type { Params, Sql } from '../workspace/sql';

type Row = Omit<Handled, 'examples'> & {
  examples: Required<Schemas['AlertPile']['examples'][number]>[];
};

/** Piled in the store, so that a flood of alerts is a few rows. */
export async function handledAlerts(sql: Sql, bounds: Params): Promise<Handled[]> {
  const rows = await sql.all<Row>(
    `SELECT name, score, level, ${SEVERITY_OF_LEVEL} AS severity, status = 'closed' AS isClosed,
       verdict, verdict_reason AS reason, closed_by AS closedBy,
       CASE WHEN owner_id IS NOT NULL THEN {id: owner_id, name: coalesce(owner_name, owner_id)} END AS owner,
       count(*) AS count, arg_max({id: id, subject: subject}, last_seen, ${EXAMPLES}) AS examples
     FROM alerts WHERE status <> 'closed' OR closed_at BETWEEN $first AND $last
     GROUP BY ALL ORDER BY ALL`,
    bounds,
  );
  return rows.map((row) => ({
    ...row,
    examples: row.examples.map(({ id, subject }) => ({
      id,
      subject: objectOfSubject(subject)?.name,
    })),
  }));
}
