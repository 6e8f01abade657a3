import type { Schemas } from '@parapet/api-contract';
import {
  ancestorsOf,
  asRow,
  isWanted,
  worstAlerts,
  type ChildQuery,
} from '@parapet/platform-server/hunt/process-tree';
import { hostRef } from '../hosts/host';
import { q, rowsOf } from '../query';
import { IS_LAUNCH } from '../sql-parts';
import { grouped, type Logs } from '../subject';
import { childrenOf, eventsNaming, parentOf } from './family';
import type { Process } from './processes';

type Node = Schemas['ProcessNode'];

/** All that a node says but its children, which are the costly part. */
async function describe({ db }: Logs, processes: Process[]) {
  const acts = eventsNaming(processes, 'process');
  const [launches, alerts] = await Promise.all([
    // Of later events, only Sysmon's name the process's own account.
    rowsOf<Pick<Node, 'user' | 'parentBy'> & { owner: string }>(
      db,
      q`SELECT owner,
          arg_min(concat_ws('\', "user.domain", "user.name"), ("process.entity_id" IS NULL, ts))
            FILTER ("user.name" IS NOT NULL) AS "user",
          CASE WHEN count("process.parent.entity_id") > 0 THEN 'guid'
            WHEN count("process.parent.pid") > 0 THEN 'pid' END AS parentBy
        FROM ${acts} WHERE ${IS_LAUNCH} OR "process.entity_id" IS NOT NULL GROUP BY owner`,
    ),
    rowsOf<Node['alerts'][number] & { owner: string }>(
      db.local,
      q`SELECT DISTINCT owner, a.id, a.name, a.score, a.level, a.status
        FROM ${acts} JOIN alert_events e USING (ts, key) JOIN alerts a ON a.id = e.alert_id`,
    ),
  ]);
  const launchOf = new Map(launches.map(({ owner, ...launch }) => [owner, launch]));
  const alertsOf = grouped(alerts, ({ owner }) => owner);
  return processes.map(({ ref: { id, name }, pid, path, commandLine, life }) => ({
    ...{ id, name, pid: Number(pid), path, commandLine },
    ...launchOf.get(id),
    startedAt: life.launches.length > 0 ? life.start : undefined,
    endedAt: life.end,
    ...worstAlerts((alertsOf.get(id) ?? []).map(({ owner, ...alert }) => alert)),
  }));
}

export async function nodesOf(logs: Logs, processes: Process[]): Promise<Node[]> {
  const [nodes, children] = await Promise.all([
    describe(logs, processes),
    childrenOf(logs, processes),
  ]);
  return nodes.map((node) => ({ ...node, childCount: children.get(node.id)?.length ?? 0 }));
}

export async function lineageOf(logs: Logs, process: Process) {
  const { ancestors, cut } = await ancestorsOf(
    process,
    ({ ref }) => ref.id,
    (child) => parentOf(logs, child),
  );
  const nodes = (await nodesOf(logs, [...ancestors, process])).map(asRow);
  return {
    process: nodes.at(-1) as Node,
    ancestors: nodes.slice(0, -1),
    cut,
    host: logs.hosts.idOf(process.host) ? hostRef(process.host) : undefined,
  };
}

export async function childrenPage(logs: Logs, parent: Process, query: ChildQuery) {
  let children = (await childrenOf(logs, [parent])).get(parent.ref.id) ?? [];
  if (query.keyword || query.alerted !== undefined) {
    const wanted = (await describe(logs, children)).filter(isWanted(query));
    const ids = new Set(wanted.map(({ id }) => id));
    children = children.filter(({ ref }) => ids.has(ref.id));
  }
  const { offset = 0, limit = 50 } = query;
  const nodes = await nodesOf(logs, children.slice(offset, offset + limit));
  return { items: nodes.map(asRow), total: children.length };
}
