import { KINDS, type Entry } from '../../data/entries';
import { searchText, type SearchQuery } from '../../data/search-index';
import type { Catalog } from '../../world/catalog/catalog';

const newestFirst = (a: Entry, b: Entry) => a.ago - b.ago;

/** Searches the seed's index, then corrects the result for what the tenant added or changed. */
export function searchCatalog(
  { seed, objects }: Catalog,
  typed: string,
  options: Omit<SearchQuery, 'keyword'>,
) {
  const { kind, inPeriod, wanted } = options;
  const keyword = typed.toLowerCase();
  // An id in another spelling, such as an IPv6 address, is found by lookup and not by its text.
  const identified = KINDS.flatMap(
    (each) => objects.find(each, typed) ?? objects.find(each, keyword) ?? [],
  );
  const apart = new Set([...identified, ...objects.own()]);
  const outdated = new Set(
    [...apart].flatMap((entry) => seed.index[entry.kind].get(entry.id) ?? []),
  );

  const indexed = seed.search({ ...options, keyword, wanted: wanted + outdated.size });
  const hasKeyword = (entry: Entry) => searchText(entry).includes(keyword);
  const removed = [...outdated].filter((entry) => inPeriod(entry.ago) && hasKeyword(entry));
  const added = [...apart].filter(
    (entry) => inPeriod(entry.ago) && (identified.includes(entry) || hasKeyword(entry)),
  );

  const isExact = (entry: Entry) =>
    identified.includes(entry) || entry.name.toLowerCase() === keyword;
  const merged = (list: Entry[], exact: boolean) =>
    [
      ...list.filter((entry) => !outdated.has(entry)),
      ...added.filter((entry) => (!kind || entry.kind === kind) && isExact(entry) === exact),
    ].sort(newestFirst);

  return {
    entries: [...merged(indexed.exact, true), ...merged(indexed.partial, false)].slice(0, wanted),
    counts: KINDS.map((each, index) => {
      const among = (entries: Entry[]) => entries.filter((entry) => entry.kind === each).length;
      return { kind: each, count: (indexed.counts[index] ?? 0) - among(removed) + among(added) };
    }).filter(({ count }) => count > 0),
  };
}
