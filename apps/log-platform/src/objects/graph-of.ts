import type { Schemas } from '@parapet/api-contract';
import type { StoredEvent } from '../events/stored-event';
import type { Workspace } from '../workspace/workspace';
import { castsOf } from './cast';
import { deedsOf } from './deeds';
import { evenIfDown } from './logs-of';
import { brief, distinct, keyOf } from './subject';

type Graph = Schemas['AlertGraph'];

const MOST_NODES = 25;

/** A process that another one started hangs on that one, and not on the host as well. */
function withoutShortcuts({ nodes, edges }: Graph) {
  const children = new Set(
    edges.flatMap(({ label, target }) => (label === 'started' ? target : [])),
  );
  return edges.filter(
    ({ source, target, label }) =>
      !(label === 'ran' && nodes[source]?.kind === 'host' && children.has(target)),
  );
}

/** Draws the events in order, each wholly or not at all, for as long as the graph stays legible. */
export async function graphOf(
  workspace: Workspace,
  events: StoredEvent[],
  mostNodes = MOST_NODES,
): Promise<Graph> {
  const { casts, isPartial } = await evenIfDown(workspace, async (logs, isPartial) => ({
    casts: await castsOf(logs, events),
    isPartial,
  }));
  const nodes = new Map<string, Schemas['ObjectSummary']>();
  const edges = new Map<string, Graph['edges'][number]>();
  let partial = isPartial;

  for (const [index, cast] of casts.entries()) {
    const deeds = deedsOf(cast).flatMap(([from, label, to]) =>
      from && to && keyOf(from.ref) !== keyOf(to.ref) ? [{ from, label, to }] : [],
    );
    const players = distinct([cast.host, ...deeds.flatMap(({ from, to }) => [from, to])]);
    const keys = distinct([...nodes.keys(), ...players.map(({ ref }) => keyOf(ref))]);
    if (keys.length > mostNodes) {
      partial = true;
      continue;
    }
    for (const { ref, detail } of players) {
      if (!nodes.has(keyOf(ref))) nodes.set(keyOf(ref), { ...ref, detail: brief(detail) });
    }
    for (const { from, label, to } of deeds) {
      const [source, target] = [keys.indexOf(keyOf(from.ref)), keys.indexOf(keyOf(to.ref))];
      const key = `${source} ${target} ${label}`;
      if (!edges.has(key)) edges.set(key, { source, target, label, eventId: events[index]?.id });
    }
  }
  const graph = { nodes: [...nodes.values()], edges: [...edges.values()] };
  return { ...graph, edges: withoutShortcuts(graph), partial };
}
