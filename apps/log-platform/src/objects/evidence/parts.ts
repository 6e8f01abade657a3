import type { Schemas } from '@parapet/api-contract';
import { q, rowsOf, type Query } from '../query';
import { tallied } from '../scans';
import { TALLY } from '../sql-parts';
import { distinct, type Logs, type Seen } from '../subject';

export const MOST_LISTED = 200;

/** What one kind of object adds to the evidence that all have, apart from its ties. */
export type Findings = Pick<Schemas['ObjectEvidence'], 'facts' | 'caveat' | 'endedAt'>;

export function fact(name: Schemas['ObjectFact']['name'], all: (string | undefined)[]) {
  const values = distinct(all);
  const total = values.length;
  return total > 0 ? [{ name, values: values.slice(0, MOST_LISTED), total }] : [];
}

/** The values of an expression in some events, each with when it was seen. */
export const valuesIn = ({ db }: Logs, value: Query, events: Query) =>
  rowsOf<Seen & { value: string }>(
    db,
    q`SELECT value, ${TALLY}
      FROM ${tallied(events, q`SELECT ts, weight, ${value} AS value FROM events WHERE ${events}`)}
      WHERE value <> '' GROUP BY value ORDER BY eventCount DESC, value`,
  );
