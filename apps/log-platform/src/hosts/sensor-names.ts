import { allOf, q, unionOf } from '../objects/query';
import { tallied } from '../objects/scans';
import { isAmong } from '../objects/sql-parts';

/** The events in which `heardNames` finds a name. */
export const SENSOR_TIES = [
  {
    address: q`"source.ip"`,
    name: q`"source.domain"`,
    when: allOf(
      isAmong('event.dataset', ['zeek.dhcp', 'zeek.ntlm']),
      q`("event.dataset" = 'zeek.dhcp' OR "event.outcome" = 'success')
      AND lower("source.domain") NOT IN ('localhost', 'workstation', 'null', 'nmap')`,
    ),
  },
  {
    address: q`"destination.ip"`,
    name: q`"destination.domain"`,
    when: isAmong('event.dataset', ['zeek.ntlm']),
  },
];

/** The `ts`, `weight`, `address` and `name` of the events that tie an address to a name. */
export const namesGiven = (ties: typeof SENSOR_TIES, step?: number) =>
  unionOf(
    ties.map(({ address, name, when }) =>
      tallied(
        when,
        q`SELECT ts, weight, ${address} AS address, ${name} AS name FROM events
        WHERE ${when} AND address IS NOT NULL AND name IS NOT NULL`,
        step,
      ),
    ),
  );
