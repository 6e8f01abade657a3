import { q, unionOf } from '../objects/query';

/** The events in which `heardNames` finds a name. */
export const SENSOR_TIES = [
  {
    address: q`"source.ip"`,
    name: q`"source.domain"`,
    when: q`"event.dataset" IN ('zeek.dhcp', 'zeek.ntlm')
      AND ("event.dataset" = 'zeek.dhcp' OR "event.outcome" = 'success')
      AND lower("source.domain") NOT IN ('localhost', 'workstation', 'null', 'nmap')`,
  },
  {
    address: q`"destination.ip"`,
    name: q`"destination.domain"`,
    when: q`"event.dataset" = 'zeek.ntlm'`,
  },
];

/** Each name that a sensor heard a computer give, with the address that it had. */
export const SENSOR_NAMES = unionOf(
  SENSOR_TIES.map(
    ({ address, name, when }) =>
      q`SELECT ts, key, ${address} AS address, ${name} AS name FROM events
        WHERE ${when} AND address IS NOT NULL AND name IS NOT NULL`,
  ),
);
