import { namesGiven, SENSOR_TIES } from '../../hosts/sensor-names';
import { allOf, anyOf, q, rowsOf, tableOf } from '../query';
import { remembered } from '../remembered';
import { isAmong, seenBetween, TALLY } from '../sql-parts';
import type { Logs, Tenure } from '../subject';

const HOUR = 3_600_000;

/** A host shows its address by connecting from it, or by its computer account logging on from it. */
const OWN_TIES = [
  { address: q`"source.ip"`, name: q`"host.name"`, when: isAmong('network.direction', ['egress']) },
  {
    address: q`"source.ip"`,
    name: q`"user.name"`,
    when: allOf(
      isAmong('event.code', ['4624', '4768']),
      q`suffix("user.name", '$')
      AND "event.outcome" IS DISTINCT FROM 'failure'`,
    ),
  },
];

const claims = (step?: number) => q`(FROM ${namesGiven([...OWN_TIES, ...SENSOR_TIES], step)}
  WHERE address NOT IN ('0.0.0.0', '::', '::1') AND NOT prefix(address, '127.'))`;

type Named = Pick<Logs, 'db' | 'hosts'>;

/** An unknown computer has the id ''. It ends another's tenure, but has no drawer. */
const readClaimants = remembered(async ({ db, hosts }: Named) => {
  const rows = await rowsOf<{ name: string }>(db, q`SELECT DISTINCT name FROM ${claims()}`);
  return rows.map(({ name }) => ({ name, host: hosts.idOf(name) ?? '' }));
});

/** A tenure ends when another host takes the address. The latest come first. */
export const readTenures = remembered(async (logs: Named) => {
  const claimants = tableOf(await readClaimants(logs), { name: 'VARCHAR', host: 'VARCHAR' });
  // By the hour, so that hosts behind one address do not take turns at every event.
  return rowsOf<Tenure>(
    logs.db,
    q`WITH
      hours AS (
        SELECT address, host, ${TALLY} FROM ${claims(HOUR)} JOIN ${claimants} USING (name)
        GROUP BY address, host, ts // ${HOUR}
      ),
      turns AS (
        SELECT *, row_number() OVER (PARTITION BY address ORDER BY firstSeen, host)
          - row_number() OVER (PARTITION BY address, host ORDER BY firstSeen) AS turn
        FROM hours
      ),
      tenures AS (
        SELECT address, host, min(firstSeen) AS firstSeen, max(lastSeen) AS lastSeen,
          sum(eventCount) AS eventCount
        FROM turns GROUP BY address, host, turn
      )
      SELECT *, lead(firstSeen, 1, ${Number.MAX_SAFE_INTEGER})
        OVER (PARTITION BY address ORDER BY firstSeen, host) AS until
      FROM tenures QUALIFY host <> '' ORDER BY lastSeen DESC, address, host`,
  );
});

/** Gives, for a tenure, what is true of the events that it counts. */
export async function readProofs(logs: Named) {
  const claimants = await readClaimants(logs);
  return (tenure: Tenure) => {
    const names = claimants.filter(({ host }) => host === tenure.host).map(({ name }) => name);
    const ties = [...OWN_TIES, ...SENSOR_TIES].map(({ address, name, when }) =>
      allOf(q`${address} = ${tenure.address} AND ${name} IN ${names}`, when),
    );
    return allOf(seenBetween(tenure), anyOf(ties));
  };
}

/** From one host's tenures. An IPv4 address is the one that people know a host by. */
export const lastAddress = (tenures: Tenure[] = []) =>
  (tenures.find(({ address }) => !address.includes(':')) ?? tenures[0])?.address;
