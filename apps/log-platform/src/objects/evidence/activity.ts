import type { Schemas } from '@parapet/api-contract';
import { allOf, joined, q, rowOf, type Query } from '../query';
import { tallied } from '../scans';
import { isAmong, TALLY } from '../sql-parts';
import type { Logs, Seen } from '../subject';

type Kind = Schemas['ActivityCount']['kind'];

export const ACTIVITY = {
  logons: isAmong('event.category', ['authentication']),
  processes: allOf(isAmong('event.category', ['process']), isAmong('event.action', ['start'])),
  connections: isAmong('event.category', ['network']),
  files: isAmong('event.category', ['file']),
  registry: isAmong('event.category', ['registry']),
} satisfies Record<Kind, Query>;

export const isActivity = (text: string): text is Kind => Object.hasOwn(ACTIVITY, text);

const KINDS = Object.keys(ACTIVITY).filter(isActivity);

export async function countActivity({ db }: Logs, events: Query) {
  const each = KINDS.map((kind) => q`sum(weight) FILTER (${ACTIVITY[kind]})`);
  const { counts, ...seen } = await rowOf<Seen & { counts: (number | undefined)[] }>(
    db,
    tallied(
      events,
      q`SELECT ${TALLY}, [${joined(each, ', ')}] AS counts FROM events WHERE ${events}`,
    ),
  );
  const activity = KINDS.flatMap((kind, place) => {
    const eventCount = counts[place];
    return eventCount ? { kind, eventCount, part: kind } : [];
  });
  return { ...seen, activity };
}
