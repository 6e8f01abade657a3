import type { Schemas } from '@parapet/api-contract';
import { byHost, ofHost } from '../hosts/at-address';
import { hostRef } from '../hosts/host';
import { readProofs, readTenures } from '../hosts/tenures';
import { allOf, q, rowsOf, type Query } from '../query';
import { TALLY } from '../sql-parts';
import { grouped, keyOf, together, type Logs, type Ref, type Seen, type Tenure } from '../subject';

/** A count that can give the condition of its events, so that the two cannot drift apart. */
export interface Traced extends Omit<Schemas['Sighting'], 'part'> {
  /** Tells it from the others of its tie. The object's id, unless given. */
  name?: string;
  events: () => Query;
}

export type Relation = Schemas['ObjectTie']['relation'] | Schemas['ActivityTie']['relation'];

/** Each is read only when asked for. */
export type Ties = Partial<Record<Relation, () => Promise<Traced[]>>>;

/** One sighting for each object that the rows mean, the latest first. */
export function sightings<Row extends Seen>(
  rows: Row[],
  objectOf: (row: Row) => Ref | undefined,
  eventsOf: (rows: Row[], object: Ref) => Query,
  detailOf?: (rows: Row[], object: Ref) => string | undefined,
): Traced[] {
  const meant = rows.flatMap((row) => {
    const object = objectOf(row);
    return object ? { ...row, object } : [];
  });
  return [...grouped(meant, ({ object }) => keyOf(object)).values()]
    .map((parts) => {
      const [{ object }] = parts;
      const detail = detailOf?.(parts, object);
      return { object, detail, ...together(parts), events: () => eventsOf(parts, object) };
    })
    .sort((a, b) => b.lastSeen - a.lastSeen || a.object.id.localeCompare(b.object.id));
}

export async function hostsOf(logs: Logs, events: Query) {
  const rows = await rowsOf<Seen & { host: string }>(
    logs.db,
    q`SELECT host, ${TALLY} FROM ${byHost(logs, events)} GROUP BY host`,
  );
  return sightings(
    rows,
    ({ host }) => hostRef(logs.hosts.idOf(host) ?? host),
    (_, { id }) => allOf(events, ofHost(logs, id)),
  );
}

/** One for each stretch of time. */
export async function tenuresOf(logs: Logs, objectOf: (tenure: Tenure) => Ref | undefined) {
  const [tenures, proofOf] = await Promise.all([readTenures(logs), readProofs(logs)]);
  return tenures.flatMap((tenure): Traced | [] => {
    const object = objectOf(tenure);
    if (!object) return [];
    const name = `${object.id}@${tenure.firstSeen}`;
    return { object, name, ...together([tenure]), events: () => proofOf(tenure) };
  });
}
