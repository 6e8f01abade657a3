import { foldMatches } from '../alerts/fold';
import { dropEvents } from '../events/drop-events';
import type { Platform } from '../platform';
import type { Sql } from '../workspace/sql';
import { auditRemovals } from './removals';

/** Live events and triage wait for a step, so it must be short. */
const EVENTS_A_STEP = 20_000;

/**
 * `cited_events` has the events of a case's alerts too. An alert that reaches past the cut-off is
 * left whole, since its id comes from its first match.
 */
const CHOOSE_OLD = `
  CREATE OR REPLACE TEMP TABLE old AS
  SELECT DISTINCT ts, key FROM sightings
  ANTI JOIN cited_events USING (ts, key)
  ANTI JOIN (
    SELECT ts, key FROM alert_events
    WHERE ts < $cutoff AND alert_id IN (SELECT id FROM alerts WHERE first_seen < $cutoff AND last_seen >= $cutoff)
  ) USING (ts, key)
  WHERE ts < $cutoff ORDER BY ts, key LIMIT ${EVENTS_A_STEP}`;

const NOTE_REMOVALS = `
  INSERT INTO removals (source, records, own, cutoff)
  SELECT source, count(*), count(*) FILTER (source = first), $cutoff FROM (
    SELECT source, min(source) OVER (PARTITION BY ts, key) AS first
    FROM sightings SEMI JOIN old USING (ts, key) WHERE ts < $cutoff
  ) GROUP BY source`;

/** Says whether it found any. */
async function removeSome(sql: Sql, cutoff: number) {
  await sql.run(CHOOSE_OLD, { cutoff });
  if ((await sql.run(NOTE_REMOVALS, { cutoff })) === 0) return false;
  await sql.run('DELETE FROM sightings s USING old WHERE s.ts = old.ts AND s.key = old.key');
  await dropEvents(sql, 'FROM old');
  return true;
}

/** Removes the events before `cutoff` that no case cites, and says how many. It can be cut off. */
export async function removeOldEvents(platform: Platform, cutoff: number, signal?: AbortSignal) {
  const { workspace, imports, events } = platform;
  const { db, alertLock } = workspace;
  // Under the lock, so that nothing is pinned between being chosen and being removed.
  const step = () => alertLock.runExclusive(() => db.transaction((sql) => removeSome(sql, cutoff)));
  let isLeft = true;
  while (isLeft && !signal?.aborted) isLeft = await imports.inTurn(step);

  return imports.inTurn(async () => {
    const removed = await db.session(auditRemovals);
    if (removed === 0) return removed;
    await foldMatches(workspace);
    events.emit('event', { app: 'sources', type: 'import', subtype: 'finished' });
    return removed;
  });
}
