import type { Schemas } from '@parapet/api-contract';
import { hostRef } from '../hosts/host';
import { q, rowsOf, type Query } from '../query';
import { SEEN } from '../sql-parts';
import { distinct, grouped, keyOf, together, type Logs, type Ref, type Seen } from '../subject';

export const MOST_LISTED = 200;

/** What one kind of object adds to the evidence that all have. */
export type Findings = Pick<Schemas['ObjectEvidence'], 'facts' | 'ties' | 'caveat' | 'endedAt'>;

export function fact(name: Schemas['ObjectFact']['name'], all: (string | undefined)[]) {
  const values = distinct(all);
  const total = values.length;
  return total > 0 ? [{ name, values: values.slice(0, MOST_LISTED), total }] : [];
}

export const tie = (
  relation: Schemas['ObjectTie']['relation'],
  items: Schemas['Sighting'][],
  total = items.length,
) => (total > 0 ? [{ relation, items: items.slice(0, MOST_LISTED), total }] : []);

/** One sighting for each object that the rows mean, the latest first. */
export function sightings<Row extends Seen>(rows: Row[], objectOf: (row: Row) => Ref | undefined) {
  const meant = rows.flatMap((row) => {
    const object = objectOf(row);
    return object ? { ...row, object } : [];
  });
  return [...grouped(meant, ({ object }) => keyOf(object)).values()]
    .map((parts) => ({ object: parts[0].object, ...together(parts) }))
    .sort((a, b) => b.lastSeen - a.lastSeen || a.object.id.localeCompare(b.object.id));
}

/** The values of an expression in some events, each with when it was seen. */
export const valuesIn = ({ db }: Logs, value: Query, events: Query) =>
  rowsOf<Seen & { value: string }>(
    db,
    q`SELECT value, ${SEEN} FROM (SELECT ts, ${value} AS value FROM events WHERE ${events})
      WHERE value <> '' GROUP BY value ORDER BY eventCount DESC, value`,
  );

export async function hostsTie(logs: Logs, events: Query) {
  const rows = await valuesIn(logs, q`"host.name"`, events);
  return tie(
    'hosts',
    sightings(rows, ({ value }) => hostRef(logs.hosts.idOf(value) ?? value)),
  );
}
