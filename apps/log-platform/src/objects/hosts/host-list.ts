import type { Schemas } from '@parapet/api-contract';
import { hostSubject as alertSubject } from '../../alerts/subject';
import { q, rowsOf } from '../query';
import { SEEN } from '../sql-parts';
import { grouped, together, type Logs, type Ref, type Seen } from '../subject';
import { readUsers } from '../users/users';
import { lastAddress, readTenures } from './tenures';

/** At the keyboard, unlocking, by Remote Desktop, and with cached credentials. */
const INTERACTIVE = ['2', '7', '10', '11'];

/** Windows logs these on interactively for its own use. */
const DESKTOP_ACCOUNT = '^(?:DWM|UMFD)-\\d+$|\\$$';

async function lastUsers(logs: Logs) {
  const [users, logons] = await Promise.all([
    readUsers(logs),
    rowsOf<{ host: string; name: string; domain?: string; sid?: string }>(
      logs.db,
      q`SELECT "host.name" AS host, "user.name" AS name, "user.domain" AS domain, "user.id" AS sid
        FROM events
        WHERE "event.code" = '4624' AND "winlog.logon.type" IN ${INTERACTIVE}
          AND host IS NOT NULL AND NOT regexp_matches(name, ${DESKTOP_ACCOUNT}, 'i')
        GROUP BY host, name, domain, sid ORDER BY max(ts)`,
    ),
  ]);
  return new Map<string | undefined, Ref | undefined>(
    logons.map((logon) => [logs.hosts.idOf(logon.host), users.meantBy(logon)?.ref]),
  );
}

/** Every host that wrote a log. */
export async function listHosts(logs: Logs): Promise<Schemas['EndpointRow'][]> {
  const { db, hosts } = logs;
  const [written, alerts, tenures, users] = await Promise.all([
    rowsOf<Seen & { name: string }>(
      db,
      q`SELECT "host.name" AS name, ${SEEN} FROM events WHERE name IS NOT NULL
        GROUP BY name ORDER BY name`,
    ),
    db.all<{ subject: string; count: number }>(
      `SELECT coalesce(s.subject, a.subject) AS subject, count(*) AS count
       FROM alerts a LEFT JOIN subject_aliases s ON s.name = a.subject GROUP BY 1`,
    ),
    readTenures(logs),
    lastUsers(logs),
  ]);
  const alertCounts = new Map(alerts.map(({ subject, count }) => [subject, count]));
  const held = grouped(tenures, ({ host }) => host);
  return [...grouped(written, ({ name }) => hosts.idOf(name) ?? name)].map(([id, parts]) => ({
    id,
    name: id,
    address: lastAddress(held.get(id)),
    user: users.get(id),
    alertCount: alertCounts.get(alertSubject(id)) ?? 0,
    ...together(parts),
  }));
}
