import { readFile } from 'node:fs/promises';
import type { EventKey } from '../events/event-key';
import type { Sql } from '../workspace/sql';
import { applyChanges } from './bulk';
import type { Cluster } from './cluster';
import { finishDeletions, takeBack } from './deletions';
import { StoreFailure } from './errors';

const LINE_FEED = 10;

function linesOf(content: Buffer) {
  const lines = [];
  for (let from = 0, to; (to = content.indexOf(LINE_FEED, from)) >= 0; from = to + 1) {
    lines.push(content.subarray(from, to));
  }
  return lines;
}

/**
 * Sends the events of the temporary table `chosen`, whose `place` is a file and a line. The
 * workspace counts them as held only with its own commit, so a failure here loses nothing.
 */
export async function sendChosen(sql: Sql, cluster: Cluster, files: (string | undefined)[]) {
  if (!files.every((file) => file !== undefined)) {
    throw new StoreFailure(
      'storeDown',
      'The events have just moved to OpenSearch. Send these again.',
    );
  }
  const chosen = await sql.all<EventKey & { file: number; row: number }>(
    'SELECT ts, key, place >> 32 AS file, place & 4294967295 AS row FROM chosen ORDER BY place',
  );
  const lines = await Promise.all(files.map(async (file) => linesOf(await readFile(file))));
  await finishDeletions(cluster);
  try {
    await applyChanges(
      cluster,
      chosen.map(({ ts, key, file, row }) => ({ ts, key, line: lines[file]?.[row] as Buffer })),
    );
  } catch (error) {
    // Some may have arrived, and a resend without an idempotency key gives them other ids.
    await takeBack(cluster, chosen);
    throw error;
  }
  await sql.run('INSERT INTO cluster_events SELECT ts, key, filled FROM chosen ORDER BY ts');
}
