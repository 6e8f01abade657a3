import { keyReused } from '@parapet/platform-server/api/retries';
import { versionOf } from '@parapet/platform-server/versions';
import { LOCAL, type User } from '../identity/user';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';

const KEYS_KEPT = 500;

const noteKeys = defineSetting<[key: string, note: string][]>('noteKeys');

/** Stores a note's retry key in the note's own transaction, so that it outlives a restart. */
export async function isRetry(
  sql: Sql,
  user: User,
  retryKey: string,
  note: { id: string; text: string },
) {
  // The keys that were stored before there were accounts name no user.
  const ownKey = user.id === LOCAL ? retryKey : [user.id, retryKey];
  const [key, content] = [versionOf(ownKey), versionOf(note)];
  const kept = (await noteKeys.read(sql)) ?? [];
  const earlier = new Map(kept).get(key);
  if (earlier && earlier !== content) throw keyReused();
  if (!earlier) await noteKeys.write(sql, [...kept.slice(1 - KEYS_KEPT), [key, content]]);
  return earlier !== undefined;
}
