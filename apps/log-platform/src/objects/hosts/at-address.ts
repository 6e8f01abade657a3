// A sensor's events name no host. They are those of the hosts that held their addresses.

import { SENSOR_NAMES, SENSOR_TIES } from '../../hosts/sensor-names';
import { anyOf, q, tableOf, unionOf, type Query } from '../query';
import { grouped, type Logs, type Tenure } from '../subject';

const ENDS = [q`"source.ip"`, q`"destination.ip"`];

export const during = ({ firstSeen, until }: Pick<Tenure, 'firstSeen' | 'until'>) =>
  q`ts >= ${firstSeen} AND ts < ${until}`;

export const holderOf = ({ sensed }: Logs, address: string | undefined, ts: number) =>
  sensed.find((each) => each.address === address && ts >= each.firstSeen && ts < each.until)?.host;

/** True of the events that a host wrote, and of a sensor's events about it. */
export function ofHost({ hosts, sensed }: Logs, id: string) {
  const own = sensed.filter(({ host }) => host === id);
  const held = [...grouped(own, ({ address }) => address)].map(
    ([address, tenures]) =>
      q`${anyOf(ENDS.map((end) => q`${end} = ${address}`))} AND ${anyOf(tenures.map(during))}`,
  );
  const names = hosts.heard.filter((name) => hosts.idOf(name) === id);
  const heard = (names.length > 0 ? SENSOR_TIES : []).map(
    ({ address, name, when }) => q`${name} IN ${names} AND ${address} IS NOT NULL AND ${when}`,
  );
  return anyOf([
    ...hosts.namesOf(id).map((name) => q`"host.name" = ${name}`),
    ...[...held, ...heard].map((each) => q`"host.name" IS NULL AND ${each}`),
  ]);
}

/** Adds to rows with a `ts` the column `holder`: the host that then had the address, if any. */
export function withHolder(tenures: Tenure[], rows: Query, address: Query, holder: Query) {
  const lasting = tenures.filter(({ firstSeen, until }) => firstSeen < until);
  if (lasting.length === 0) return q`(SELECT *, NULL::VARCHAR AS ${holder} FROM ${rows})`;
  const columns = { address: 'VARCHAR', host: 'VARCHAR', firstSeen: 'BIGINT', until: 'BIGINT' };
  return q`(SELECT e.*, CASE WHEN e.ts < t.until THEN t.host END AS ${holder}
    FROM ${rows} e ASOF LEFT JOIN ${tableOf(lasting, columns)} t
      ON e.${address} = t.address AND e.ts >= t.firstSeen)`;
}

/** The `ts`, `key` and `host` of some events, once for each host that `ofHost` gives them to. */
export function byHost({ hosts, sensed }: Logs, events: Query) {
  const written = q`SELECT ts, key, "host.name" AS host FROM events
    WHERE host IS NOT NULL AND ${events}`;
  if (sensed.length + hosts.heard.length === 0) return q`(${written})`;
  const ends = q`(SELECT ts, key, unnest(["source.ip", "destination.ip"]) AS address FROM events
    WHERE "host.name" IS NULL AND ${events})`;
  const ids = tableOf(
    hosts.heard.map((name) => ({ name, host: hosts.idOf(name) })),
    { name: 'VARCHAR', host: 'VARCHAR' },
  );
  const sensors = unionOf([
    q`SELECT ts, key, host FROM ${withHolder(sensed, ends, q`address`, q`host`)}`,
    q`SELECT ts, key, host FROM ${SENSOR_NAMES} JOIN ${ids} USING (name)
      SEMI JOIN ${ends} USING (ts, key)`,
  ]);
  return unionOf([written, q`SELECT DISTINCT * FROM ${sensors} WHERE host IS NOT NULL`]);
}
