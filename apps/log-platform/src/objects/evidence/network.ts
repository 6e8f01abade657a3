import { hostRef } from '../hosts/host';
import { domainSpellings } from '../indicators/spellings';
import { isSubdomain, NAME_COLUMNS, nameIn, siteRef, writtenAddress } from '../network/network';
import { allOf, joined, q, within, type Query } from '../query';
import { is } from '../reach';
import { hasEvent } from '../scans';
import { isAmong } from '../sql-parts';
import type { Logs, Subject } from '../subject';
import { endsOf } from './ends';
import { valuesIn, type Findings } from './parts';
import { hostsOf, sightings, tenuresOf, type Ties } from './ties';

const QUESTION = nameIn(q`"dns.question.name"`);
const NAME = nameIn(q`coalesce(${joined(NAME_COLUMNS, ', ')})`);

/** Otherwise the host that logged a connection is its far end, or a firewall on the way. */
const IS_OUTGOING = q`("network.direction" = 'egress' OR "source.ip" IS NULL)`;

/** The addresses or domains in a list that each of the events has. */
const sitesIn = async (logs: Logs, list: Query, events: Query) =>
  sightings(
    await valuesIn(logs, q`unnest(list_distinct(${list}))`, events),
    ({ value }) => siteRef(value),
    (rows) => allOf(events, q`list_has_any(${list}, ${rows.map(({ value }) => value)})`),
  );

export function networkTies(logs: Logs, { ref: { kind, id }, named }: Subject): Ties {
  const hosts = () => hostsOf(logs, named);
  const sent =
    kind === 'ip'
      ? isAmong('destination.ip', writtenAddress(id))
      : allOf(isAmong('event.category', ['network', 'intrusion_detection']), named);
  const reachedBy = () => endsOf(logs, sent, 'source', IS_OUTGOING);
  if (kind === 'url') return { reachedBy, hosts };
  if (kind === 'ip') {
    return {
      reachedBy,
      holders: () =>
        tenuresOf(logs, ({ address, host }) => (address === id ? hostRef(host) : undefined)),
      names: () =>
        sitesIn(
          logs,
          q`[${QUESTION}]`,
          within(is('dns.resolved_ip', [id]), q`list_contains("dns.resolved_ip", ${id})`),
        ),
      hosts,
    };
  }
  return {
    reachedBy,
    answers: () =>
      sitesIn(
        logs,
        q`"dns.resolved_ip"`,
        within(named.reach, q`${QUESTION} IN ${domainSpellings(id)}`),
      ),
    subdomains: () => sitesIn(logs, q`[${NAME}]`, within(named.reach, isSubdomain(NAME, id))),
    hosts,
  };
}

export async function networkFindings({ db }: Logs, { ref, named }: Subject): Promise<Findings> {
  if (ref.kind !== 'domain') return { facts: [] };
  const itself = allOf(named, q`${isSubdomain(NAME, ref.id)} IS NOT TRUE`);
  return { caveat: (await hasEvent(db, itself)) ? undefined : 'subdomainsOnly', facts: [] };
}
