import type { Schemas } from '@parapet/api-contract';
import { joined, q, rowOf, type Query } from '../query';
import { SEEN } from '../sql-parts';
import type { Logs, Seen } from '../subject';

type Kind = Schemas['ActivityCount']['kind'];

export const ACTIVITY = {
  logons: q`"event.category" = 'authentication'`,
  processes: q`"event.category" = 'process' AND "event.action" = 'start'`,
  connections: q`"event.category" = 'network'`,
  files: q`"event.category" = 'file'`,
  registry: q`"event.category" = 'registry'`,
} satisfies Record<Kind, Query>;

export const isActivity = (text: string): text is Kind => Object.hasOwn(ACTIVITY, text);

const KINDS = Object.keys(ACTIVITY).filter(isActivity);

export async function countActivity({ db }: Logs, events: Query) {
  const each = KINDS.map((kind) => q`count(*) FILTER (${ACTIVITY[kind]})`);
  const { counts, ...seen } = await rowOf<Seen & { counts: number[] }>(
    db,
    q`SELECT ${SEEN}, [${joined(each, ', ')}] AS counts FROM events WHERE ${events}`,
  );
  const activity = KINDS.flatMap((kind, place) => {
    const eventCount = counts[place];
    return eventCount ? { kind, eventCount, part: kind } : [];
  });
  return { ...seen, activity };
}
