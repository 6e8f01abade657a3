import { column, cutAt, q, within } from './query';
import { inTime, is, type Field } from './reach';

/** The columns of `Seen`. The contract has no times before 1970, which a damaged log can hold. */
export const SEEN = q`greatest(min(ts), 0) AS firstSeen, greatest(max(ts), 0) AS lastSeen,
  count(*) AS eventCount`;

/** As `SEEN`, over rows that are `tallied`. */
export const TALLY = q`greatest(min(ts), 0) AS firstSeen, greatest(max(ts), 0) AS lastSeen,
  coalesce(sum(weight), 0) AS eventCount`;

/** Sysmon 1 or Security 4688. Other logs have an event 1 too, but no process GUID. */
export const IS_LAUNCH = within(
  is('event.code', ['4688', '1']),
  q`("event.code" = '4688'
  OR "event.code" = '1' AND "process.entity_id" IS NOT NULL)`,
);

export const IS_EXIT = q`("event.code" = '4689'
  OR "event.code" = '5' AND "process.entity_id" IS NOT NULL)`;

export const isAmong = (field: Field, values: string[]) =>
  within(
    is(field, values),
    values.length === 1 ? q`${column(field)} = ${values[0]}` : q`${column(field)} IN ${values}`,
  );

/** Both ends included. A first time of 0 stands for all before 1970 too. */
export const seenBetween = ({ firstSeen, lastSeen }: { firstSeen: number; lastSeen: number }) =>
  within(
    inTime(firstSeen || undefined, lastSeen + 1),
    cutAt([firstSeen, lastSeen + 1], q`greatest(ts, 0) BETWEEN ${firstSeen} AND ${lastSeen}`),
  );
