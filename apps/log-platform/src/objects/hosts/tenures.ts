import { q, rowsOf, unionOf } from '../query';
import { SEEN } from '../sql-parts';
import { grouped, together, type Logs, type Seen } from '../subject';

/** A stretch of time in which an address was one host's. */
export interface Tenure extends Seen {
  host: string;
  address: string;
}

const HOUR = 3_600_000;

/** A host shows its address by connecting from it, or by its computer account logging on from it. */
const CLAIMS = unionOf([
  q`SELECT ts, "source.ip" AS address, "host.name" AS host FROM events
    WHERE "network.direction" = 'egress'`,
  q`SELECT ts, "source.ip", "user.name" AS host FROM events
    WHERE "event.code" IN ('4624', '4768') AND suffix(host, '$')
      AND "event.outcome" IS DISTINCT FROM 'failure'`,
]);

/** A tenure ends when another host takes the address. The latest come first. */
export async function readTenures({ db, hosts }: Logs): Promise<Tenure[]> {
  const hours = await rowsOf<Tenure>(
    db,
    q`SELECT address, host, ${SEEN} FROM ${CLAIMS}
      WHERE address NOT IN ('0.0.0.0', '::', '::1') AND NOT prefix(address, '127.')
        AND host IS NOT NULL
      GROUP BY address, host, ts // ${HOUR} ORDER BY firstSeen, host`,
  );
  const tenures: Tenure[] = [];
  for (const claims of grouped(hours, ({ address }) => address).values()) {
    let current: Tenure | undefined;
    for (const claim of claims) {
      const host = hosts.idOf(claim.host) ?? '';
      if (current?.host === host) Object.assign(current, together([current, claim]));
      else tenures.push((current = { ...claim, host }));
    }
  }
  // A computer that wrote no log ends another's tenure, but has no drawer.
  return tenures.filter(({ host }) => host).sort((a, b) => b.lastSeen - a.lastSeen);
}

/** From one host's tenures. An IPv4 address is the one that people know a host by. */
export const lastAddress = (tenures: Tenure[] = []) =>
  (tenures.find(({ address }) => !address.includes(':')) ?? tenures[0])?.address;
