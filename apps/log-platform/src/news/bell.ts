import type { Schemas } from '@parapet/api-contract';
import { Mutex } from 'async-mutex';
import { toJson } from '../workspace/json';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';
import type { Entry } from './entries';

const KEPT = 250;

const lastRead = (userId: string) => defineSetting<number>(`bellRead:${userId}`);

/** Everyone sees the same entries. One that has an earlier one's id takes its place. */
export async function ring(sql: Sql, entry: Entry) {
  const { latest = 0 } = await sql.one<{ latest?: number }>('SELECT max(time) AS latest FROM bell');
  // Later than any other, whatever the clock does, so that nobody has read it yet.
  const notification: Schemas['Notification'] = {
    ...entry,
    type: 0,
    time: Math.max(Date.now(), latest + 1),
  };
  await sql.run(
    `DELETE FROM bell WHERE id = $id OR time IN (SELECT time FROM bell ORDER BY time DESC OFFSET ${KEPT - 1})`,
    { id: entry.id },
  );
  await sql.run('INSERT INTO bell VALUES ($id, $time, $entry)', {
    id: entry.id,
    time: notification.time,
    entry: toJson(notification),
  });
  return notification;
}

export async function readBell(sql: Sql, userId: string) {
  const lastReadTime = (await lastRead(userId).read(sql)) ?? 0;
  const rows = await sql.all<{ entry: string }>('SELECT entry FROM bell ORDER BY time DESC');
  const notifications = rows.map(({ entry }) => JSON.parse(entry) as Schemas['Notification']);
  const informative = notifications.filter(({ time }) => time > lastReadTime).length;
  return { notifications, lastReadTime, counts: { informative, task: 0 } };
}

// Two tabs that wrote at once would conflict.
const marking = new Mutex();

export const markRead = (sql: Sql, userId: string, time: number) =>
  marking.runExclusive(() => lastRead(userId).write(sql, time));
