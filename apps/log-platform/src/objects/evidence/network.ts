import { hostRef } from '../hosts/host';
import { readTenures } from '../hosts/tenures';
import { domainSpellings } from '../indicators/spellings';
import { isSubdomain, NAME_COLUMNS, nameIn, siteRef } from '../network/network';
import type { Opened } from '../open-object';
import { joined, q, type Query } from '../query';
import { together, type Logs } from '../subject';
import { hostsTie, sightings, tie, valuesIn, type Findings } from './parts';

const QUESTION = nameIn(q`"dns.question.name"`);
const NAME = nameIn(q`coalesce(${joined(NAME_COLUMNS, ', ')})`);

const sitesIn = async (logs: Logs, value: Query, events: Query) =>
  sightings(await valuesIn(logs, value, events), (row) => siteRef(row.value));

async function addressTies(logs: Logs, address: string) {
  const [tenures, names] = await Promise.all([
    readTenures(logs),
    sitesIn(logs, QUESTION, q`list_contains("dns.resolved_ip", ${address})`),
  ]);
  const holders = tenures
    .filter((tenure) => tenure.address === address)
    .map((tenure) => ({ object: hostRef(tenure.host), ...together([tenure]) }));
  return [...tie('holders', holders), ...tie('names', names)];
}

export async function networkFindings(
  logs: Logs,
  { ref: { kind, id }, named, seen }: Opened,
): Promise<Findings> {
  const hosts = await hostsTie(logs, named);
  if (kind === 'url') return { facts: [], ties: hosts };
  if (kind === 'ip') return { facts: [], ties: [...(await addressTies(logs, id)), ...hosts] };

  const [answers, subdomains] = await Promise.all([
    sitesIn(logs, q`unnest("dns.resolved_ip")`, q`${QUESTION} IN ${domainSpellings(id)}`),
    sitesIn(logs, NAME, isSubdomain(NAME, id)),
  ]);
  return {
    caveat: together(subdomains).eventCount === seen.eventCount ? 'subdomainsOnly' : undefined,
    facts: [],
    ties: [...tie('answers', answers), ...tie('subdomains', subdomains), ...hosts],
  };
}
