import { and, or } from '@parapet/detection/filter/filter';
import { writtenBy } from '../hosts/written-by';
import { allOf, anyOf, column, joined, q, rowsOf, tableOf, unionOf, within } from '../query';
import { EVERY_EVENT, is, onHosts } from '../reach';
import { eachEvent } from '../scans';
import { IS_EXIT, IS_LAUNCH, isAmong, SEEN, seenBetween } from '../sql-parts';
import { distinct, fileNameOf, grouped, together, type Logs, type Subject } from '../subject';
import { identifyProcesses, type Life, type Role, type Span } from './identify';

export const PROCESS_ROLES: Role[] = ['process', 'process.parent', 'process.target'];

export const columnsOf = (role: Role) => ({
  pid: column(`${role}.pid`),
  guid: column(`${role}.entity_id`),
  path: column(`${role}.executable`),
  commandLine: role === 'process.target' ? q`NULL` : column(`${role}.command_line`),
});

const NAMING_COLUMNS = joined(
  PROCESS_ROLES.flatMap((role) => Object.values(columnsOf(role))),
  ', ',
);

/** How one event names a process. */
export interface Naming {
  host?: string;
  pid?: string;
  guid?: string;
  path?: string;
  ts: number;
}

export interface Process extends Subject {
  life: Life;
  host: string;
  /** What the events call its host. */
  hostNames: string[];
  pid: string;
  path?: string;
  commandLine?: string;
  lastSeen: number;
}

const PID = /^\d{1,10}$/;
const UNKNOWN_HOST = 'unknown';

/** Splits `<host id>:<pid>:<start ms>`. */
function readProcessId(id: string) {
  const [, host, pid, start] = /^(.+):(\d{1,10}):(\d{1,15})$/.exec(id) ?? [];
  return host && pid ? { host, pid, ts: Number(start) } : undefined;
}

function toProcess(life: Life, host: string, pid: string, hostNames: string[]): Process {
  const told = [...life.launches, ...life.spans];
  const paths = distinct(told.map(({ path }) => path));
  const path = paths.find((each) => !/^\\device\\/i.test(each)) ?? paths[0];
  const commandLine = told.find((span) => span.commandLine)?.commandLine;
  const { firstSeen, lastSeen } = together(life.spans);
  return {
    ref: {
      kind: 'process',
      id: `${host}:${pid}:${life.start}`,
      name: path ? fileNameOf(path) : `PID ${pid}`,
    },
    detail: commandLine ?? path,
    ...{ life, host, hostNames, pid, path, commandLine, lastSeen },
    get named() {
      const spans = life.spans.map((span) => inSpan(span, pid));
      return allOf(
        seenBetween({ firstSeen, lastSeen }),
        within(onHosts(hostNames), q`coalesce("host.name", '') IN ${hostNames}`),
        anyOf(spans),
      );
    },
  };
}

export function inSpan(span: Span, pid: string) {
  const columns = columnsOf(span.role);
  return allOf(
    isAmong(`${span.role}.pid`, [pid]),
    // Not part of the reach: a process can have more spans than a search may have clauses.
    within(EVERY_EVENT, seenBetween(span)),
    q`${columns.guid} IS NOT DISTINCT FROM ${span.guid}`,
    q`${columns.path} IS NOT DISTINCT FROM ${span.path}`,
  );
}

function spansQuery(wanted: { name: string; host: string; pid: string }[]) {
  const pids = distinct(wanted.map(({ pid }) => pid));
  const namings = PROCESS_ROLES.map((role) => {
    const { pid, guid, path, commandLine } = columnsOf(role);
    const mark =
      role === 'process'
        ? q`CASE WHEN ${IS_LAUNCH} THEN 'launch' WHEN ${IS_EXIT} THEN 'exit' END`
        : q`NULL`;
    return q`SELECT ts, key, coalesce("host.name", '') AS name, ${role} AS role, ${pid} AS pid,
        ${guid} AS guid, ${path} AS path, ${commandLine} AS commandLine, ${mark} AS mark
      FROM own WHERE ${pid} IS NOT NULL`;
  });
  const hasPid = anyOf(
    PROCESS_ROLES.map((role) => q`${columnsOf(role).pid} IN (SELECT unnest(${pids}))`),
  );
  const names = distinct(wanted.map(({ name }) => name));
  const own = eachEvent(
    and([onHosts(names), or(PROCESS_ROLES.map((role) => is(`${role}.pid`, pids)))]),
    q`SELECT ts, key, "host.name", "event.code", ${NAMING_COLUMNS}
      FROM events WHERE ${writtenBy(names)} AND ${hasPid}`,
  );
  return q`WITH own AS MATERIALIZED (FROM ${own})
    SELECT host, pid, role, guid, path, mark, ${SEEN}, arg_min(key, ts) AS key,
      arg_min(commandLine, ts) AS commandLine
    FROM (
      SELECT *, count(mark) OVER (PARTITION BY host, pid ORDER BY ts) AS marksBefore
      FROM ${unionOf(namings)}
      JOIN ${tableOf(wanted, { name: 'VARCHAR', host: 'VARCHAR', pid: 'VARCHAR' })} USING (name, pid)
    )
    GROUP BY host, pid, role, guid, path, mark, marksBefore`;
}

/** Reads the whole history of the pids that these namings use. */
export async function readProcesses({ db, hosts }: Logs, namings: readonly Naming[]) {
  const hostOf = ({ host = '' }: Naming) => hosts.idOf(host) ?? UNKNOWN_HOST;
  const namesOf = (id: string) => [...hosts.namesOf(id), ...(id === UNKNOWN_HOST ? [''] : [])];
  const slotOf = (naming: Naming) => `${hostOf(naming)}:${naming.pid}`;

  const slots = grouped(
    namings.filter(({ pid = '' }) => PID.test(pid)),
    slotOf,
  );
  const wanted = [...slots.values()].flatMap(([naming]) =>
    namesOf(hostOf(naming)).map((name) => ({ name, host: hostOf(naming), pid: naming.pid ?? '' })),
  );
  const spans = await rowsOf<Span & { host: string; pid: string }>(db, spansQuery(wanted));
  const histories = new Map(
    [...grouped(spans, ({ host, pid }) => `${host}:${pid}`)].map(([slot, all]) => {
      const [{ host, pid }] = all;
      const names = namesOf(host);
      return [slot, identifyProcesses(all).map((life) => toProcess(life, host, pid, names))];
    }),
  );

  const historyOf = (naming: Naming) => histories.get(slotOf(naming)) ?? [];
  return {
    historyOf,
    meantBy: (naming: Naming) =>
      historyOf(naming).find(({ life }) =>
        life.spans.some(
          (span) => span.guid === naming.guid && span.path === naming.path && covers(span, naming),
        ),
      ),
  };
}

const covers = ({ firstSeen, lastSeen }: Span, { ts }: Naming) =>
  firstSeen <= Math.max(0, ts) && ts <= lastSeen;

/** A later import can show an earlier start, so an id names a process by any moment of it. */
export async function findProcess(logs: Logs, id: string) {
  const naming = readProcessId(id);
  if (!naming) return undefined;
  const history = (await readProcesses(logs, [naming])).historyOf(naming);
  return (
    history.find(({ life }) => life.start === naming.ts) ??
    history.find(({ life }) => life.spans.some((span) => covers(span, naming)))
  );
}
