import type { Schemas } from '@parapet/api-contract';
import { findCase } from './apply';
import { mergeTimeline } from './merge-timeline';
import type { CaseStore } from './store';
import { eventIdsOf } from './timeline';

type Line = Schemas['CaseLine'];

const GRAPH_NODES = 60;
const GRAPH_EVENTS = 300;
const EVENTS_OF_ONE_ALERT = 50;

/** Pinned events come first, and then each alert in turn, so that a long one crowds out no other. */
function byWeight(lines: Line[]) {
  const turns = new Map<string | undefined, number>();
  return lines
    .map((line) => {
      const [worst] = line.alerts;
      const turn = line.pins.length > 0 ? 0 : (turns.get(worst?.id) ?? 0) + 1;
      if (turn > 0) turns.set(worst?.id, turn);
      return { line, turn, score: worst?.score ?? 0 };
    })
    .sort((a, b) => a.turn - b.turn || b.score - a.score)
    .map(({ line }) => line);
}

export async function caseGraph(store: CaseStore, id: string): Promise<Schemas['AlertGraph']> {
  const record = await findCase(store, id);
  const alerts = await store.citingAlerts(id);
  const most = Math.max(2, Math.min(EVENTS_OF_ONE_ALERT, Math.floor(GRAPH_EVENTS / alerts.length)));
  const { lines, omittedEvents } = mergeTimeline(record, alerts, await store.citations(id, most));
  const eventIds = eventIdsOf(byWeight(lines));
  const { nodes, edges, partial } = await store.graph(eventIds.slice(0, GRAPH_EVENTS), GRAPH_NODES);
  const added = record.objects
    .map(({ object }) => object)
    .filter((object) => !nodes.some(({ kind, id }) => kind === object.kind && id === object.id));
  const times = new Map<string | undefined, number>(lines.map((line) => [line.id, line.time]));
  const room = Math.max(0, GRAPH_NODES - nodes.length);
  return {
    nodes: [...nodes, ...added.slice(0, room)],
    edges: edges.toSorted((a, b) => (times.get(a.eventId) ?? 0) - (times.get(b.eventId) ?? 0)),
    partial: partial || omittedEvents > 0 || eventIds.length > GRAPH_EVENTS || added.length > room,
  };
}
