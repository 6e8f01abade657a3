import type { Schemas } from '@parapet/api-contract';
import { hostSubject as alertSubject } from '../../alerts/subject';
import { allOf, q, rowsOf } from '../query';
import { remembered } from '../remembered';
import { tallied } from '../scans';
import { isAmong, TALLY } from '../sql-parts';
import { grouped, together, type Logs, type Ref, type Seen } from '../subject';
import { readUsers } from '../users/users';
import { byHost } from './at-address';
import { lastAddress, readTenures } from './tenures';

/** At the keyboard, unlocking, by Remote Desktop, and with cached credentials. */
const INTERACTIVE = ['2', '7', '10', '11'];

/** Windows logs these on interactively for its own use. */
const DESKTOP_ACCOUNT = '^(?:DWM|UMFD)-\\d+$|\\$$';

const IS_INTERACTIVE = allOf(
  isAmong('event.code', ['4624']),
  isAmong('winlog.logon.type', INTERACTIVE),
);

const lastUsers = remembered(async (logs: Logs) => {
  const [users, logons] = await Promise.all([
    readUsers(logs),
    rowsOf<{ host: string; name: string; domain?: string; sid?: string }>(
      logs.db,
      tallied(
        IS_INTERACTIVE,
        q`SELECT "host.name" AS host, "user.name" AS name, "user.domain" AS domain, "user.id" AS sid
        FROM events
        WHERE ${IS_INTERACTIVE}
          AND host IS NOT NULL AND NOT regexp_matches(name, ${DESKTOP_ACCOUNT}, 'i')
        GROUP BY host, name, domain, sid ORDER BY max(ts)`,
      ),
    ),
  ]);
  return new Map<string | undefined, Ref | undefined>(
    logons.map((logon) => [logs.hosts.idOf(logon.host), users.meantBy(logon)?.ref]),
  );
});

const readSeen = remembered((logs: Logs) =>
  rowsOf<Seen & { name: string }>(
    logs.db,
    q`SELECT host AS name, ${TALLY} FROM ${byHost(logs, q`true`)} GROUP BY name ORDER BY name`,
  ),
);

/** A sensor's alerts are about addresses and accounts, so they reach a host by their events. */
async function sensorAlerts(logs: Logs) {
  if (logs.sensed.length === 0) return new Map<string, number>();
  const rows = await rowsOf<{ host: string; count: number }>(
    logs.db.local,
    q`SELECT host, count(DISTINCT alert_id) AS count
      FROM ${byHost(logs, q`"host.name" IS NULL AND key IN (SELECT key FROM matches)`)}
      JOIN alert_events USING (ts, key) GROUP BY host`,
  );
  return new Map(rows.map(({ host, count }) => [host, count]));
}

/** Every host that wrote a log, or that a sensor heard name itself. */
export async function listHosts(logs: Logs): Promise<Schemas['EndpointRow'][]> {
  const { db, hosts } = logs;
  const [written, alerts, tenures, users, sensed] = await Promise.all([
    readSeen(logs),
    db.all<{ subject: string; count: number }>(
      `SELECT coalesce(s.subject, a.subject) AS subject, count(*) AS count
       FROM alerts a LEFT JOIN subject_aliases s ON s.name = a.subject GROUP BY 1`,
    ),
    readTenures(logs),
    lastUsers(logs),
    sensorAlerts(logs),
  ]);
  const alertCounts = new Map(alerts.map(({ subject, count }) => [subject, count]));
  const held = grouped(tenures, ({ host }) => host);
  return [...grouped(written, ({ name }) => hosts.idOf(name) ?? name)].map(([id, parts]) => ({
    id,
    name: id,
    address: lastAddress(held.get(id)),
    user: users.get(id),
    alertCount: (alertCounts.get(alertSubject(id)) ?? 0) + (sensed.get(id) ?? 0),
    ...together(parts),
  }));
}
