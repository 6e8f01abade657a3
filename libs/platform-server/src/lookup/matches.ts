import { isIP } from 'node:net';
import type { Schemas } from '@parapet/api-contract';
import { getDomain } from 'tldts';

type Match = Schemas['IndicatorMatch'];

const HOSTS_LISTED = 100;

/** A match's `hosts`. */
export function hostList(hosts: readonly Schemas['ObjectRef'][]): Match['hosts'] {
  if (hosts.length === 0) return undefined;
  const byName = hosts.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { items: byName.slice(0, HOSTS_LISTED), total: hosts.length };
}

function hostOf({ type, value }: Schemas['Indicator']) {
  if (type === 'url') return URL.parse(value.trim())?.hostname.replace(/^\[|\]$/g, '');
  return type === 'email' ? /@([^@\s]+)\s*$/.exec(value)?.[1]?.toLowerCase() : undefined;
}

/** The nearest first. Customers of one hosting service do not share a domain. */
function sitesOf({ indicator, object }: Match) {
  const host = object ? undefined : hostOf(indicator);
  return host ? [host, getDomain(host, { allowPrivateDomains: true }) ?? host] : [];
}

/** The sites of what was not seen. Given their matches, `complete` sets each match's `site`. */
export function withSites(matches: readonly Match[]) {
  const names = matches.map(sitesOf);
  const sites = [...new Set(names.flat())].map((value): Schemas['Indicator'] => ({
    type: isIP(value) ? 'ip' : 'domain',
    value,
  }));
  function complete(siteMatches: readonly Match[]): Match[] {
    const byName = new Map(siteMatches.map((match) => [match.indicator.value, match]));
    return matches.map((match, place) => {
      const seen = names[place]?.map((name) => byName.get(name)).find((each) => each?.object);
      return seen ? { ...match, site: seen.object, hosts: seen.hosts } : match;
    });
  }
  return { sites, complete };
}
