import type { Schemas } from '@parapet/api-contract';
import { hostList, withSites } from '@parapet/platform-server/lookup/matches';
import { indexAddresses, rangeOf } from '@parapet/platform-server/lookup/ranges';
import { riskiestFirst, type Entry } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import { eventsOf } from '../events/records';
import { hostsOf, messagesBySender, subdomainsByParent } from './traces';

type Indicator = Schemas['Indicator'];

const ADDRESSES_LISTED = 20;

const KIND_OF_INDICATOR = {
  url: 'url',
  domain: 'domain',
  ip: 'ip',
  email: 'user',
  md5: 'file',
  sha1: 'file',
  sha256: 'file',
} as const;

/** Its indexes are built when first needed, and last for one request. */
function createMatcher(catalog: Catalog) {
  const { objects, view } = catalog;
  let senders: Map<string, Entry> | undefined;
  let subdomains: Map<string, Entry> | undefined;
  let addressesIn: ReturnType<typeof indexAddresses<Entry>> | undefined;
  const known = new Map<Entry, Entry[]>();
  function hosts(entries: Entry[]) {
    for (const entry of entries) if (!known.has(entry)) known.set(entry, hostsOf(catalog, entry));
    return hostList([...new Set(entries.flatMap((entry) => known.get(entry) ?? []))].map(view.ref));
  }
  function summarise(entry: Entry) {
    const summary = objects.summarise(entry);
    const first = eventsOf(catalog).about(entry).at(-1)?.time;
    return { ...summary, firstSeen: first && Math.min(first, summary.lastSeen ?? first) };
  }
  const seen = (entry: Entry) => ({ object: summarise(entry), hosts: hosts([entry]) });

  return (indicator: Indicator): Schemas['IndicatorMatch'] => {
    const range = rangeOf(indicator);
    if (range) {
      const entries = (addressesIn ??= indexAddresses(objects.list('ip').sort(riskiestFirst)))(
        range,
      );
      const items = entries.slice(0, ADDRESSES_LISTED).map(summarise);
      const addresses = { items, total: entries.length };
      return { indicator, object: items[0], addresses, hosts: hosts(entries) };
    }

    const { type, value } = indicator;
    const key = type === 'url' ? value.trim() : value.trim().toLowerCase();
    const entry = catalog.find(KIND_OF_INDICATOR[type], key);
    if (entry) return { indicator, ...seen(entry) };
    const subdomain = type === 'domain' && (subdomains ??= subdomainsByParent(catalog)).get(key);
    if (subdomain) return { indicator, ...seen(subdomain), seenAs: 'subdomain' };
    const isSender = type === 'email' || type === 'domain';
    const message = isSender && (senders ??= messagesBySender(catalog)).get(key);
    return { indicator, ...(message && seen(message)) };
  };
}

export function lookUp(catalog: Catalog, indicators: Indicator[]) {
  const match = createMatcher(catalog);
  const { sites, complete } = withSites(indicators.map(match));
  return complete(sites.map(match));
}
