import type { QueryParams, Schemas } from '@parapet/api-contract';
import { findCase } from './apply';
import { eventsPerAlert, mergeTimeline } from './merge-timeline';
import type { CaseRecord } from './record';
import type { CaseStore } from './store';

type Line = Schemas['CaseLine'];

const GRAPH_NODES = 60;
const GRAPH_EVENTS = 300;

const CITED = {
  alert: (line: Line) => line.alerts.length > 0,
  pin: (line: Line) => line.pins.length > 0,
  entry: (line: Line) => line.entry !== undefined,
};

const eventIdsOf = (lines: Line[]) => lines.flatMap(({ id, entry }) => (entry ? [] : id));

async function linesOf(store: CaseStore, record: CaseRecord) {
  const alerts = await store.citingAlerts(record.id);
  const citations = await store.citations(record.id, eventsPerAlert(alerts.length));
  return mergeTimeline(record, alerts, citations);
}

/** Every word must be in the line: in the event, an alert's name, a comment or an author. */
async function search(store: CaseStore, lines: Line[], keyword: string) {
  const words = keyword.toLowerCase().match(/\S+/g);
  if (!words) return lines;
  const texts = await store.eventTexts(eventIdsOf(lines));
  return lines.filter(({ id, description, entry, alerts, pins }) => {
    const text = [
      texts.get(id) ?? description,
      entry?.author,
      ...alerts.flatMap((alert) => [alert.id, alert.name]),
      ...pins.flatMap((pin) => [pin.author, pin.comment]),
    ]
      .join('\n')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export async function caseTimeline(
  store: CaseStore,
  id: string,
  { keyword = '', cited = [], order, offset = 0, limit = 50 }: QueryParams<'listCaseTimeline'>,
): Promise<Schemas['CaseTimeline']> {
  const { lines, omittedEvents } = await linesOf(store, await findCase(store, id));
  const chosen = lines.filter((line) => !cited.length || cited.some((why) => CITED[why](line)));
  const found = await search(store, chosen, keyword);
  const page = (order === 'desc' ? found.toReversed() : found).slice(offset, offset + limit);
  const events = await store.events(eventIdsOf(page));
  const items = page.map((line) => {
    if (line.entry) return line;
    const event = events.get(line.id);
    return event ? { ...line, description: event.description, event } : { ...line, missing: true };
  });
  return { items, total: found.length, omittedEvents, missingEvents: await store.countMissing(id) };
}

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
  const { lines, omittedEvents } = await linesOf(store, record);
  const eventIds = eventIdsOf(byWeight(lines));
  const { nodes, edges, partial } = await store.graph(eventIds.slice(0, GRAPH_EVENTS), GRAPH_NODES);
  const added = record.objects
    .map(({ object }) => object)
    .filter((object) => !nodes.some(({ kind, id }) => kind === object.kind && id === object.id));
  const room = Math.max(0, GRAPH_NODES - nodes.length);
  return {
    nodes: [...nodes, ...added.slice(0, room)],
    edges,
    partial: partial || omittedEvents > 0 || eventIds.length > GRAPH_EVENTS || added.length > room,
  };
}
