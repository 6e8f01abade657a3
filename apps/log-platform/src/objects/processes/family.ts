import { and } from '@parapet/detection/filter/filter';
import { q, rowsOf, tableOf, type Query } from '../query';
import { EVERY_EVENT, inTime, is, onHosts } from '../reach';
import { eachEvent } from '../scans';
import { IS_LAUNCH } from '../sql-parts';
import { distinct, grouped, together, type Logs } from '../subject';
import type { Role } from './identify';
import { columnsOf, readProcesses, type Naming, type Process } from './processes';

const SPAN_COLUMNS = {
  ...{ owner: 'VARCHAR', name: 'VARCHAR', pid: 'VARCHAR', guid: 'VARCHAR', path: 'VARCHAR' },
  ...{ firstSeen: 'BIGINT', lastSeen: 'BIGINT' },
};

const COLUMNS = q`ts, key, "host.name", "event.code", "event.category", "event.action",
  "user.name", "user.domain", "process.pid", "process.entity_id", "process.executable",
  "process.parent.pid", "process.parent.entity_id", "process.parent.executable"`;

/**
 * The events that name these processes in a role, each with its process's id as `owner`. Those
 * outside `reach` may be left out.
 */
export function eventsNaming(processes: readonly Process[], role: Role, reach = EVERY_EVENT) {
  const spans = processes.flatMap(({ ref, life, pid, hostNames }) =>
    life.spans
      .filter((span) => span.role === role)
      .flatMap(({ guid, path, firstSeen, lastSeen, eventCount }) =>
        hostNames.map((name) => ({
          ...{ owner: ref.id, name, pid, guid, path },
          ...{ firstSeen, lastSeen, eventCount },
        })),
      ),
  );
  const { firstSeen, lastSeen } = together(spans);
  const { pid, guid, path } = columnsOf(role);
  // The outer bounds let the scan skip whole blocks. A span starts at 0 for times before 1970.
  const isInTime =
    spans.length > 0
      ? q`${firstSeen > 0 ? q`ts >= ${firstSeen}` : q`true`} AND ts <= ${lastSeen}`
      : q`false`;
  const near = and([
    onHosts(distinct(spans.map(({ name }) => name))),
    is(`${role}.pid`, distinct(spans.map((span) => span.pid))),
    spans.length > 0 ? inTime(firstSeen || undefined, lastSeen + 1) : EVERY_EVENT,
    reach,
  ]);
  return eachEvent(
    near,
    q`SELECT owner, ${COLUMNS} FROM events JOIN (FROM ${tableOf(spans, SPAN_COLUMNS)}) span
    ON ${pid} = span.pid AND coalesce("host.name", '') = span.name
      AND ${guid} IS NOT DISTINCT FROM span.guid AND ${path} IS NOT DISTINCT FROM span.path
      AND greatest(ts, 0) BETWEEN span.firstSeen AND span.lastSeen
    WHERE ${isInTime}`,
  );
}

/** Whom the launches among some events name in a role. Those with a GUID come first. */
async function namedIn(logs: Logs, events: Query, role: Role) {
  const { pid, guid, path } = columnsOf(role);
  const namings = await rowsOf<Naming & { owner: string }>(
    logs.db,
    q`SELECT owner, ts, "host.name" AS host, ${pid} AS pid, ${guid} AS guid, ${path} AS path
      FROM ${events} WHERE ${IS_LAUNCH} ORDER BY ${guid} IS NULL, ts, key`,
  );
  if (namings.length === 0) return [];
  const { meantBy } = await readProcesses(logs, namings);
  return namings.flatMap((naming) => {
    const process = meantBy(naming);
    return process && process.ref.id !== naming.owner ? { owner: naming.owner, process } : [];
  });
}

/** By the child's id. */
export async function parentsOf(logs: Logs, children: readonly Process[]) {
  const launched = children.filter(({ life }) => life.launches.length > 0);
  if (launched.length === 0) return new Map<string, Process>();
  const named = await namedIn(
    logs,
    eventsNaming(launched, 'process', IS_LAUNCH.reach),
    'process.parent',
  );
  return new Map(named.toReversed().map(({ owner, process }) => [owner, process]));
}

export const parentOf = async (logs: Logs, child: Process) =>
  (await parentsOf(logs, [child])).get(child.ref.id);

/** By the parent's id, in the order of their launch. A launch that two logs record is one child. */
export async function childrenOf(logs: Logs, parents: readonly Process[]) {
  const named = await namedIn(
    logs,
    eventsNaming(parents, 'process.parent', IS_LAUNCH.reach),
    'process',
  );
  return new Map(
    [...grouped(named, ({ owner }) => owner)].map(([id, children]) => [
      id,
      distinct(children.map(({ process }) => process)).sort((a, b) => a.life.start - b.life.start),
    ]),
  );
}
