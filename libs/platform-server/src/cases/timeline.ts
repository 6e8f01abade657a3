import type { QueryParams, Schemas } from '@parapet/api-contract';
import { readings } from '@parapet/detection/query/terms';
import { findCase } from './apply';
import { shownCitations } from './fold-alerts';
import { mergeTimeline } from './merge-timeline';
import type { CaseStore } from './store';

type Line = Schemas['CaseLine'];

const CITED = {
  alert: (line: Line) => line.alerts.length > 0,
  pin: (line: Line) => line.pins.length > 0,
  entry: (line: Line) => line.entry !== undefined,
};

export const eventIdsOf = (lines: Line[]) => lines.flatMap(({ id, entry }) => (entry ? [] : id));

/**
 * Every word must be in the line: in the event, an alert's name, a comment or an author.
 * A defanged one, as the report has it, also finds its plain form.
 */
async function search(store: CaseStore, lines: Line[], keyword: string) {
  const words = keyword.toLowerCase().match(/\S+/g)?.map(readings);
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
    return words.every((word) => word.some((reading) => text.includes(reading)));
  });
}

export async function caseTimeline(
  store: CaseStore,
  id: string,
  {
    keyword = '',
    cited = [],
    unfold,
    order,
    offset = 0,
    limit = 50,
  }: QueryParams<'listCaseTimeline'>,
): Promise<Schemas['CaseTimeline']> {
  const record = await findCase(store, id);
  const alerts = await store.citingAlerts(id);
  const citations = await shownCitations(store, record, alerts, unfold);
  const { lines, omittedEvents } = mergeTimeline(record, alerts, citations);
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
