import { describeObject } from '../../data/details/describe';
import type { Entry } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import { eventsOf } from '../events/records';

function latestBy(entries: Entry[], keysOf: (entry: Entry) => string[]) {
  const latest = new Map<string, Entry>();
  for (const entry of entries) {
    for (const key of keysOf(entry)) {
      if (entry.ago < (latest.get(key)?.ago ?? Infinity)) latest.set(key, entry);
    }
  }
  return latest;
}

/** The latest message from each address, and from each domain. */
export function messagesBySender({ objects, view }: Catalog) {
  return latestBy(objects.list('email'), (entry) => {
    const email = entry as Entry<'email'>;
    const senders =
      email.given || !email.facts
        ? describeObject(email, view).mailFromAddresses
        : [email.facts.from];
    return (senders ?? [])
      .map((address) => address.toLowerCase())
      .flatMap((address) => [address, address.slice(address.lastIndexOf('@') + 1)]);
  });
}

/** The latest subdomain of each domain. */
export const subdomainsByParent = ({ objects }: Catalog) =>
  latestBy(objects.list('domain'), ({ id }) =>
    [...id.matchAll(/\./g)].map(({ index }) => id.slice(index + 1)),
  );

/** The hosts next to an object, and those of the processes and URLs next to it. */
function hostsNextTo(catalog: Catalog, entry: Entry): Entry[] {
  const { current } = catalog.objects;
  return current(entry).related.flatMap((other) => {
    if (other.kind === 'host') return current(other);
    const isOwnUrl = entry.kind === 'domain' && other.kind === 'url';
    if (isOwnUrl) return hostsNextTo(catalog, other);
    if (other.kind !== 'process') return [];
    const { facts, related } = current(other) as Entry<'process'>;
    return (facts ? [facts.host] : related.filter(({ kind }) => kind === 'host')).map(current);
  });
}

/** Also those in its events, which its drawer lists. */
export function hostsOf(catalog: Catalog, entry: Entry): Entry[] {
  const logged = eventsOf(catalog)
    .about(entry)
    .flatMap(({ objects }) => objects.filter(({ kind }) => kind === 'host'))
    .flatMap(({ id }) => catalog.find('host', id) ?? []);
  return [...new Set([...hostsNextTo(catalog, entry), ...logged])];
}
