import type { Schemas } from '@parapet/api-contract';
import { excerpt } from '@parapet/platform-server/hunt/process-tree';
import type { Catalog } from '../../world/catalog/catalog';
import { eventsOf } from '../events/records';

const KINDS = ['file', 'registry', 'network'] as const;

/** The events in which a process acts, the oldest first. */
export function actsOf(catalog: Catalog, { id, pid }: Schemas['ProcessNode']) {
  const records = eventsOf(catalog);
  return records
    .about({ kind: 'process', id })
    .toReversed()
    .flatMap(({ eventId, time, description, log }): Schemas['ProcessAct'] | [] => {
      const record = eventId ? records.find(eventId) : undefined;
      const common = new Map(record?.common.map(({ name, value }) => [name, value]));
      if (!eventId || common.get('process.pid') !== String(pid)) return [];
      const kind = KINDS.find((each) => each === common.get('event.category')) ?? 'other';
      const value = excerpt(common.get('registry.data.strings') ?? common.get('dns.resolved_ip'));
      return { eventId, time, kind, description, log, value };
    });
}
