import { during, withHolder } from '../hosts/at-address';
import { hostRef } from '../hosts/host';
import { readTenures } from '../hosts/tenures';
import { siteRef } from '../network/network';
import { allOf, anyOf, column, q, rowsOf, type Query } from '../query';
import { tallied } from '../scans';
import { TALLY } from '../sql-parts';
import { brief, distinct, type Logs, type Seen } from '../subject';
import { sightings } from './ties';

interface End extends Seen {
  writer?: string;
  holder?: string;
  address?: string;
}

/**
 * Who was at one end of some events: the host that wrote the event where `isWriter` holds, else the
 * host that then had the address, else the address.
 */
export async function endsOf(
  logs: Logs,
  events: Query,
  side: 'source' | 'destination',
  isWriter: Query,
) {
  const tenures = await readTenures(logs);
  const writer = q`CASE WHEN ${isWriter} THEN "host.name" END`;
  const address = q`CASE WHEN ${writer} IS NULL THEN ${column(`${side}.ip`)} END`;
  const ends = tallied(
    events,
    q`SELECT ts, weight, ${writer} AS writer, ${address} AS address FROM events WHERE ${events}`,
  );
  const rows = await rowsOf<End>(
    logs.db,
    q`SELECT writer, holder, address, ${TALLY}
      FROM ${withHolder(tenures, ends, q`address`, q`holder`)}
      GROUP BY writer, holder, address ORDER BY address`,
  );

  function objectOf(end: End) {
    const host = end.holder ?? (end.writer && logs.hosts.idOf(end.writer));
    return host ? hostRef(host) : end.address ? siteRef(end.address) : undefined;
  }
  function eventsAt(end: End) {
    if (end.writer) return q`${writer} = ${end.writer}`;
    const all = tenures.filter((tenure) => tenure.address === end.address);
    const when = end.holder
      ? anyOf(all.filter(({ host }) => host === end.holder).map(during))
      : q`NOT ${anyOf(all.map(during))}`;
    return q`${address} = ${end.address} AND ${when}`;
  }
  return sightings(
    rows,
    objectOf,
    (own) => allOf(events, anyOf(own.map(eventsAt))),
    (own) => brief(distinct(own.map((end) => end.holder && end.address)).join(', ')) || undefined,
  );
}
