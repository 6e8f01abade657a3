import { KINDS, type Entry } from '../../data/entries';
import { searchText, type SearchQuery } from '../../data/search-index';
import type { Catalog } from '../../world/catalog/catalog';
import { identify } from './identify';

const newestFirst = (a: Entry, b: Entry) => a.ago - b.ago;

/** Searches the seed's index, then corrects the result for what the tenant added or changed. */
export function searchCatalog(
  { seed, objects }: Catalog,
  typed: string,
  options: Omit<SearchQuery, 'keyword'>,
) {
  const { kind, inPeriod, wanted } = options;
  const keyword = typed.toLowerCase();
  const identified = identify(objects, typed);
  const apart = new Set([...identified, ...objects.own()]);
  const outdated = new Set(
    [...apart].flatMap((entry) => seed.index[entry.kind].get(entry.id) ?? []),
  );

  const indexed = seed.search({ ...options, keyword, wanted: wanted + outdated.size });
  const hasKeyword = (entry: Entry) => searchText(entry).includes(keyword);
  const removed = [...outdated].filter((entry) => inPeriod(entry.ago) && hasKeyword(entry));
  const added = [...apart].filter(
    (entry) => inPeriod(entry.ago) && (identified.has(entry) || hasKeyword(entry)),
  );

  const isExact = (entry: Entry) => identified.has(entry) || entry.name.toLowerCase() === keyword;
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
