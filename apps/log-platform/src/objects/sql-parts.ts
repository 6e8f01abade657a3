import { q } from './query';

/** The columns of `Seen`. The contract has no times before 1970, which a damaged log can hold. */
export const SEEN = q`greatest(min(ts), 0) AS firstSeen, greatest(max(ts), 0) AS lastSeen,
  count(*) AS eventCount`;

/** Sysmon 1 or Security 4688. Other logs have an event 1 too, but no process GUID. */
export const IS_LAUNCH = q`("event.code" = '4688'
  OR "event.code" = '1' AND "process.entity_id" IS NOT NULL)`;

export const IS_EXIT = q`("event.code" = '4689'
  OR "event.code" = '5' AND "process.entity_id" IS NOT NULL)`;
