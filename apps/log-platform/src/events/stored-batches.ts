import type { EventFields } from '@parapet/logs/event';
import { findEvents } from '../cluster/find';
import { EVERY_EVENT } from '../objects/reach';
import type { Sql } from '../workspace/sql';
import { ROW_GROUP } from '../workspace/start-database';
import { heldEvents } from './held-events';
import type { EventKey } from './stored-event';

/** An event as rules read it, with its fields still in JSON, so that it is cheap to hand to a worker. */
export type StoredRow = EventKey & { product: EventFields['product']; fields: string };

export async function countStored(sql: Sql) {
  return (await sql.one<{ total: number }>(`SELECT count(*) AS total FROM ${heldEvents(sql)}`))
    .total;
}

/** Every stored event once, in no set order. Call it in a transaction, or while imports wait. */
export async function* storedBatches(sql: Sql) {
  if (sql.cluster) {
    const finding = { parts: ['product', 'fields'], signal: sql.signal };
    return yield* findEvents(sql.cluster, EVERY_EVENT, finding) as AsyncGenerator<StoredRow[]>;
  }
  const { lastRow = -1 } = await sql.one<{ lastRow?: number }>(
    'SELECT max(rowid) AS lastRow FROM events',
  );
  for (let from = 0; from <= lastRow; from += ROW_GROUP) {
    yield sql.all<StoredRow>(
      'SELECT ts, key, product, fields FROM events WHERE rowid >= $from AND rowid < $to',
      { from, to: from + ROW_GROUP },
    );
  }
}
