import type { Schemas } from '@parapet/api-contract';
import { commonFields, describeEvent, logOf } from '@parapet/logs/products';
import { excerpt } from '@parapet/platform-server/hunt/process-tree';
import { eventIdOf, readEvents, type EventKey } from '../../events/stored-event';
import type { Paging } from '../event-page';
import { q, rowsOf } from '../query';
import type { Logs } from '../subject';
import { eventsNaming } from './family';
import type { Process } from './processes';

type Kind = Schemas['ProcessActKind'];

const KIND = q`CASE WHEN "event.category" IN ('file', 'network') THEN "event.category"
  WHEN "event.category" = 'registry' AND "event.action" <> 'access' THEN 'registry'
  ELSE 'other' END`;

/** One page of the events in which a process acts, the oldest first. */
export async function actsOf(
  { db }: Logs,
  process: Process,
  { kind, offset = 0, limit = 50 }: Paging & { kind?: Kind },
) {
  const acts = q`(SELECT DISTINCT ts, key, ${KIND} AS kind FROM ${eventsNaming([process], 'process')})`;
  const [counted, keys] = await Promise.all([
    rowsOf<{ kind: Kind; count: number }>(
      db,
      q`SELECT kind, count(*) AS count FROM ${acts} GROUP BY kind`,
    ),
    rowsOf<EventKey & { kind: Kind }>(
      db,
      q`FROM ${acts} WHERE ${kind ? q`kind = ${kind}` : q`true`}
        ORDER BY ts, key LIMIT ${limit} OFFSET ${offset}`,
    ),
  ]);
  const counts = { file: 0, registry: 0, network: 0, other: 0 };
  for (const row of counted) counts[row.kind] = row.count;
  const kinds = new Map(keys.map((key) => [eventIdOf(key), key.kind]));
  const items = (await readEvents(db, keys)).map((event): Schemas['ProcessAct'] => {
    const common = commonFields(event);
    return {
      eventId: event.id,
      time: Math.max(0, event.ts),
      kind: kinds.get(event.id) ?? 'other',
      description: describeEvent(event),
      log: logOf(event),
      value: excerpt(common['registry.data.strings'] ?? common['dns.resolved_ip']?.join(', ')),
    };
  });
  const total = kind ? counts[kind] : counted.reduce((sum, { count }) => sum + count, 0);
  return { counts, items, total };
}
