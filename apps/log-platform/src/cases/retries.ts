import { keyReused } from '@parapet/platform-server/api/retries';
import { digestOf } from '@parapet/platform-server/versions';
import type { Sql } from '../workspace/sql';

/** A day longer than a browser keeps a draft with its key. */
const KEPT_MS = 8 * 86_400_000;

/** Stores a write's retry key in the write's own transaction, so that it outlives a restart. */
export async function once<Result>(
  sql: Sql,
  sent: { key: unknown; request: unknown },
  work: () => Promise<Result>,
) {
  const [key, request] = [digestOf(sent.key), digestOf(sent.request)];
  const [earlier] = await sql.all<{ request: string; result?: string }>(
    'SELECT request, result FROM case_retries WHERE key = $key',
    { key },
  );
  if (earlier && earlier.request !== request) throw keyReused();
  if (earlier) return (earlier.result && JSON.parse(earlier.result)) as Result;

  const result = await work();
  const now = Date.now();
  await sql.run('DELETE FROM case_retries WHERE time < $since', { since: now - KEPT_MS });
  await sql.run('INSERT INTO case_retries VALUES ($key, $request, $result, $now)', {
    key,
    request,
    result: JSON.stringify(result),
    now,
  });
  return result;
}
