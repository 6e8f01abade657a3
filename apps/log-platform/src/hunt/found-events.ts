import { commonFields, describeEvent, logOf } from '@parapet/logs/products';
import type { FoundEvent } from '@parapet/platform-server/hunt/found-event';
import type { Document } from '../cluster/document';
import { findEvents } from '../cluster/find';
import { readEvents, storedEvent, STORED_PARTS, type StoredEvent } from '../events/stored-event';
import { q, rowsOf } from '../objects/query';
import type { Workspace } from '../workspace/workspace';
import { whileHunting, type Scope } from './scope';

export function foundEvent(event: StoredEvent): FoundEvent {
  const { time, id, fields } = event;
  const common = commonFields(event);
  return { time, id, log: logOf(event), description: describeEvent(event, common), common, fields };
}

const BATCH = 2000;

/**
 * The keys are found first and packed, 16 bytes each, so that a slow reader
 * holds no connection and the rest of each event is read only when its turn comes.
 */
async function* inWorkspace(workspace: Workspace, scope: Scope, signal?: AbortSignal) {
  const { condition, direction } = scope;
  const packs = await whileHunting(workspace, signal, (sql) =>
    rowsOf<{ pack: Uint8Array }>(
      sql,
      q`SELECT unhex(string_agg(printf('%016x%016x', ts, key), '' ORDER BY place)) AS pack FROM (
          SELECT ts, key, row_number() OVER (ORDER BY ts ${direction}, key) AS place
          FROM events WHERE ${condition})
        GROUP BY (place - 1) // ${BATCH} ORDER BY min(place)`,
    ),
  );
  for (const { pack } of packs) {
    const numbers = new DataView(pack.buffer, pack.byteOffset);
    const keys = Array.from({ length: pack.length / 16 }, (_, at) => ({
      ts: Number(numbers.getBigInt64(at * 16)),
      key: Number(numbers.getBigInt64(at * 16 + 8)),
    }));
    const events = await readEvents(workspace.db, keys);
    if (events.length < keys.length) throw new Error('A source was removed during the export.');
    yield events.map(foundEvent);
  }
}

/** In the hunt's order. */
export async function* everyMatch(workspace: Workspace, scope: Scope, signal?: AbortSignal) {
  const { cluster } = workspace.db;
  if (!cluster) return yield* inWorkspace(workspace, scope, signal);
  const finding = { parts: STORED_PARTS, order: scope.hunt.order ?? 'desc', signal };
  for await (const found of findEvents(cluster, scope.condition.reach, finding)) {
    yield found.map((each) => foundEvent(storedEvent(each as Document)));
  }
}
