import type { StagedBatch } from '../imports/stage.worker';
import { storeBatches } from '../imports/store-batches';
import { saveSources, type SourceRow } from '../sources/source-rows';
import type { Sql } from '../workspace/sql';
import type { Delivery } from './delivery';
import { hearFeeds } from './feed-rows';
import { grownSource, receiptOf } from './live-source';

export interface Staged {
  delivery: Delivery;
  batches: StagedBatch[];
}

/** Give it a transaction. The receipts are in the order of the deliveries. */
export async function storeDeliveries(sql: Sql, group: Staged[]) {
  const found = await sql.all<SourceRow>('FROM sources WHERE id IN (SELECT unnest($ids))', {
    ids: group.map(({ delivery }) => delivery.source.id),
  });
  const rows = new Map<number, SourceRow | undefined>(found.map((row) => [row.id, row]));
  for (const { delivery } of group) {
    const { id } = delivery.source;
    if (delivery.before) rows.set(id, await delivery.before(sql, rows.get(id)));
  }

  const filled = group.flatMap(({ delivery, batches }) =>
    batches
      .filter(({ records }) => records > 0)
      .map((batch) => ({
        ...batch,
        delivery,
        source: delivery.source.id,
        isRepeat: true,
        counted: delivery.request ? ('alone' as const) : ('source' as const),
      })),
  );
  const added = new Map<Delivery | undefined, number>();
  for (const count of await storeBatches(sql, filled, { live: true })) {
    const { delivery } = filled[count.batch] ?? {};
    added.set(delivery, (added.get(delivery) ?? 0) + count.added);
  }

  const outcomes = [];
  for (const { delivery, batches } of group) {
    const receipt = receiptOf(delivery, batches, added.get(delivery) ?? 0);
    const earlier = rows.get(delivery.source.id);
    rows.set(delivery.source.id, grownSource(earlier, delivery, batches, receipt));
    await delivery.after?.(sql, earlier, receipt.events + receipt.duplicates > 0);
    outcomes.push({ feed: delivery.feed, receipt });
  }
  await saveSources(sql, [...rows.values()] as SourceRow[]);
  await hearFeeds(sql, outcomes);
  return outcomes.map(({ receipt }) => receipt);
}
