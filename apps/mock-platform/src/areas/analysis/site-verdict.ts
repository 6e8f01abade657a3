import type { Schemas } from '@parapet/api-contract';
import { UNSEEN_REPORTS } from '../../data/details/external-reports';
import type { Catalog } from '../../world/catalog/catalog';

/** A page that nobody has judged is as bad as its host, or the nearest judged domain above that. */
export function siteVerdict(catalog: Catalog, url: string): Schemas['Verdict'] {
  const host = URL.parse(url)?.hostname.replace(/^\[|[\].]$/g, '') ?? url;
  const domains = host.split('.').map((_, index, labels) => labels.slice(index).join('.'));
  const verdictOf = (kind: 'url' | 'domain' | 'ip', id: string) =>
    UNSEEN_REPORTS.has(`${kind}:${id}`) ? 'high' : catalog.find(kind, id)?.verdict;
  const verdicts = [
    verdictOf('url', url),
    verdictOf('ip', host),
    ...domains.map((domain) => verdictOf('domain', domain)),
  ];
  return verdicts.find((verdict) => verdict && verdict !== 'unknown') ?? 'unknown';
}
