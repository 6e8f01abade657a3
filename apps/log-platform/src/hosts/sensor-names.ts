import { q, unionOf } from '../objects/query';

/** A failed sign-in may give any name. The server's name is its own answer. */
export const SENSOR_TIES = [
  {
    address: q`"source.ip"`,
    name: q`"source.domain"`,
    when: q`"event.dataset" IN ('zeek.dhcp', 'zeek.ntlm')
      AND "event.outcome" IS DISTINCT FROM 'failure'`,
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
        WHERE ${when} AND address IS NOT NULL AND lower(name) <> 'localhost'`,
  ),
);
