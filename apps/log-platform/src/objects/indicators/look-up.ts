import type { Schemas } from '@parapet/api-contract';
import { rangeOf } from '@parapet/platform-server/lookup/ranges';
import { hostList, withSites } from '@parapet/platform-server/lookup/matches';
import { bareHash, hashesOf, readFiles } from '../files/files';
import { hostRef } from '../hosts/host';
import { siteRef, urlRef } from '../network/network';
import { brief, distinct, type Logs, type Subject } from '../subject';
import { readUsers, userSubject } from '../users/users';
import { readRanges } from './ranges';
import { readSightings, type Sighting } from './sightings';

type Indicator = Schemas['Indicator'];

const ADDRESSES_LISTED = 20;
const HASHES = ['md5', 'sha1', 'sha256'];
const hashOf = ({ value }: Indicator) => value.trim().toLowerCase();

/** Says which object each of these indicators, all of which were seen, stands for. */
async function readObjects(logs: Logs, seen: Indicator[]) {
  const hashes = seen.filter(({ type }) => HASHES.includes(type)).map(hashOf);
  const files = hashes.length > 0 ? await readFiles(logs, [], hashes) : [];
  const byHash = new Map(
    files.flatMap((file) => file.copies.flatMap(hashesOf).map((h) => [h, file])),
  );
  const users = seen.some(({ type }) => type === 'email') ? await readUsers(logs) : undefined;

  return (indicator: Indicator): Pick<Subject, 'ref' | 'detail'> => {
    const { type, value } = indicator;
    if (type === 'url') return { ref: urlRef(value.trim()) };
    if (type === 'ip' || type === 'domain') return { ref: siteRef(value) };
    if (type !== 'email') return byHash.get(hashOf(indicator)) ?? bareHash(hashOf(indicator));
    const user = users?.find(value);
    if (user) return userSubject(user);
    // An address that is no account has no drawer, but the events of its domain hold it.
    return { ref: { ...siteRef(value.slice(value.lastIndexOf('@') + 1)), name: value } };
  };
}

function hostsOf({ hosts }: Logs, sightings: Sighting[]) {
  const names = distinct(sightings.flatMap(({ hostNames }) => hostNames));
  return hostList(distinct(names.map((name) => hosts.idOf(name))).map(hostRef));
}

async function match(logs: Logs, indicators: readonly Indicator[]) {
  const values = indicators.filter((indicator) => !rangeOf(indicator));
  const sightings = await readSightings(logs, values);
  const addressesIn = await readRanges(logs, indicators);
  const objectOf = await readObjects(
    logs,
    values.filter((indicator) => sightings.has(indicator)),
  );
  function summarise(indicator: Indicator, { firstSeen, lastSeen, alertCount }: Sighting) {
    const { ref, detail } = objectOf(indicator);
    return { ...ref, detail: brief(detail), firstSeen, lastSeen, alertCount };
  }

  return indicators.map((indicator): Schemas['IndicatorMatch'] => {
    const range = rangeOf(indicator);
    if (range) {
      const seen = addressesIn(range);
      const items = seen
        .slice(0, ADDRESSES_LISTED)
        .map((each) => summarise({ type: 'ip', value: each.id }, each));
      const addresses = { items, total: seen.length };
      return { indicator, object: items[0], addresses, hosts: hostsOf(logs, seen) };
    }
    const sighting = sightings.get(indicator);
    if (!sighting) return { indicator };
    const { subdomain } = sighting;
    return {
      indicator,
      object: summarise(subdomain ? { type: 'domain', value: subdomain } : indicator, sighting),
      seenAs: subdomain ? 'subdomain' : undefined,
      hosts: hostsOf(logs, [sighting]),
    };
  });
}

/** Seen means that the whole value stands in any field of any stored event. */
export async function lookUp(logs: Logs, indicators: readonly Indicator[]) {
  const { sites, complete } = withSites(await match(logs, indicators));
  return complete(await match(logs, sites));
}
