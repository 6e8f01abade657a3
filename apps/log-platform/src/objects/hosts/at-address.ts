// A sensor's events name no host. They are those of the hosts that held their addresses.

import { and, or } from '@parapet/detection/filter/filter';
import { SENSOR_TIES } from '../../hosts/sensor-names';
import { allOf, anyOf, cutAt, joined, q, tableOf, unionOf, within, type Query } from '../query';
import { has, is, lacks } from '../reach';
import { tallied } from '../scans';
import { isAmong } from '../sql-parts';
import { distinct, grouped, type Logs, type Tenure } from '../subject';

const ENDS = ['source.ip', 'destination.ip'] as const;
const IS_HOSTLESS = within(lacks('host.name'), q`"host.name" IS NULL`);

export const during = ({ firstSeen, until }: Pick<Tenure, 'firstSeen' | 'until'>) =>
  cutAt([firstSeen, until], q`ts >= ${firstSeen} AND ts < ${until}`);

export const holderOf = ({ sensed }: Logs, address: string | undefined, ts: number) =>
  sensed.find((each) => each.address === address && ts >= each.firstSeen && ts < each.until)?.host;

/** True of the events that a host wrote, and of a sensor's events about it. */
export function ofHost({ hosts, sensed }: Logs, id: string) {
  const own = sensed.filter(({ host }) => host === id);
  const held = [...grouped(own, ({ address }) => address)].map(([address, tenures]) =>
    allOf(anyOf(ENDS.map((end) => isAmong(end, [address]))), anyOf(tenures.map(during))),
  );
  const names = hosts.heard.filter((name) => hosts.idOf(name) === id);
  const heard = (names.length > 0 ? SENSOR_TIES : []).map(({ address, name, when }) =>
    allOf(q`${name} IN ${names} AND ${address} IS NOT NULL`, when),
  );
  return anyOf([
    ...hosts.namesOf(id).map((name) => isAmong('host.name', [name])),
    ...[...held, ...heard].map((each) => allOf(IS_HOSTLESS, each)),
  ]);
}

/** Adds to rows with a `ts` the column `holder`: the host that then had the address, if any. */
export function withHolder(tenures: Tenure[], rows: Query, address: Query, holder: Query) {
  const lasting = tenures.filter(({ firstSeen, until }) => firstSeen < until);
  if (lasting.length === 0) return q`(SELECT *, NULL::VARCHAR AS ${holder} FROM ${rows})`;
  const columns = { address: 'VARCHAR', host: 'VARCHAR', firstSeen: 'BIGINT', until: 'BIGINT' };
  const changes = lasting.flatMap(({ firstSeen, until }) => [firstSeen, until]);
  return cutAt(
    changes,
    q`(SELECT e.*, CASE WHEN e.ts < t.until THEN t.host END AS ${holder}
    FROM ${rows} e ASOF LEFT JOIN ${tableOf(lasting, columns)} t
      ON e.${address} = t.address AND e.ts >= t.firstSeen)`,
  );
}

/** The `ts`, `key`, `weight` and `host` of some events, once for each host that `ofHost` gives them to. */
export function byHost({ hosts, sensed }: Logs, events: Query) {
  const written = tallied(
    and([has('host.name'), events.reach]),
    q`SELECT ts, key, weight, "host.name" AS host FROM events WHERE host IS NOT NULL AND ${events}`,
  );
  if (sensed.length + hosts.heard.length === 0) return written;
  const given = SENSOR_TIES.map(
    ({ address, name, when }) => q`CASE WHEN ${when} AND ${address} IS NOT NULL THEN ${name} END`,
  );
  const addresses = distinct(sensed.map(({ address }) => address));
  const isPlaced = or([
    ...ENDS.map((end) => is(end, addresses)),
    ...SENSOR_TIES.map(({ when }) => when.reach),
  ]);
  const hostless = tallied(
    and([lacks('host.name'), isPlaced, events.reach]),
    q`SELECT ts, key, weight, ["source.ip", "destination.ip"] AS addresses,
        [${joined(given, ', ')}] AS names
      FROM events WHERE "host.name" IS NULL AND ${events}`,
  );
  const ends = q`(SELECT ts, key, weight, unnest(addresses) AS address FROM ${hostless})`;
  const ids = tableOf(
    hosts.heard.map((name) => ({ name, host: hosts.idOf(name) })),
    { name: 'VARCHAR', host: 'VARCHAR' },
  );
  const sensors = unionOf([
    q`SELECT ts, key, weight, host FROM ${withHolder(sensed, ends, q`address`, q`host`)}`,
    q`SELECT ts, key, weight, host
      FROM (SELECT ts, key, weight, unnest(names) AS name FROM ${hostless}) JOIN ${ids} USING (name)`,
  ]);
  return unionOf([written, q`SELECT DISTINCT * FROM ${sensors} WHERE host IS NOT NULL`]);
}
