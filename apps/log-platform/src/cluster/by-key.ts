import type { EventKey } from '../events/event-key';
import { addressOf } from './bulk';
import type { Cluster } from './cluster';
import { finishDeletions } from './deletions';
import type { Document } from './document';

const AT_ONCE = 2000;

/** Those of the events that the cluster holds, in no set order. */
export async function documentsOf(cluster: Cluster, keys: readonly EventKey[], parts?: string[]) {
  const documents: Document[] = [];
  if (keys.length > 0) await finishDeletions(cluster);
  for (let from = 0; from < keys.length; from += AT_ONCE) {
    const values = keys.slice(from, from + AT_ONCE).map((key) => addressOf(cluster, key)._id);
    const { hits } = await cluster.search<{ hits: { hits: { _source: Document }[] } }>({
      query: { ids: { values } },
      size: values.length,
      _source: parts ? ['ts', 'key', ...parts] : true,
    });
    documents.push(...hits.hits.map(({ _source }) => _source));
  }
  return documents;
}
