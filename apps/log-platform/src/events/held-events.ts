import type { Sql } from '../workspace/sql';

/** The table with the `ts`, `key` and `filled` of every event, in whichever store it is. */
export const heldEvents = (sql: Sql) => (sql.cluster ? 'cluster_events' : 'events');
