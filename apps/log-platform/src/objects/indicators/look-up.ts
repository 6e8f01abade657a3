import type { Schemas } from '@parapet/api-contract';
import { bareHash, hashesOf, readFiles } from '../files/files';
import { siteRef, urlRef } from '../network/network';
import { brief, type Logs, type Subject } from '../subject';
import { readUsers, userSubject } from '../users/users';
import { readSightings } from './sightings';

type Indicator = Schemas['Indicator'];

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

/** Seen means that the whole value stands in any field of any stored event. */
export async function lookUp(
  logs: Logs,
  indicators: readonly Indicator[],
): Promise<Schemas['IndicatorMatch'][]> {
  const sightings = await readSightings(logs.db, indicators);
  const objectOf = await readObjects(
    logs,
    indicators.filter((_, place) => sightings.has(place)),
  );
  return indicators.map((indicator, place) => {
    const sighting = sightings.get(place);
    if (!sighting) return { indicator };
    const { subdomain, lastSeen, alertCount } = sighting;
    const { ref, detail } = objectOf(subdomain ? { type: 'domain', value: subdomain } : indicator);
    return {
      indicator,
      object: { ...ref, detail: brief(detail), lastSeen, alertCount },
      seenAs: subdomain ? 'subdomain' : undefined,
    };
  });
}
