import type { CaseRecord } from './record';
import type { CaseStore, Citation, CitingAlert } from './store';

const LINES_OF_ALERTS = 5000;
const LINES_OF_WHOLE_ALERT = 25;
const LINES_OF_LONG_ALERT = 5;
const LINES_OF_UNFOLDED_ALERT = 1000;

/** How many events an alert may have and be shown whole. Its first and last always show. */
const eventsPerAlert = (alertCount: number) =>
  Math.max(2, Math.min(LINES_OF_WHOLE_ALERT, Math.floor(LINES_OF_ALERTS / alertCount)));

/** The holds on those events that get a line. A long alert keeps only its ends, so that it drowns no other. */
export async function shownCitations(
  store: CaseStore,
  { id, pins }: CaseRecord,
  alerts: CitingAlert[],
  unfolded?: string,
) {
  const most = eventsPerAlert(alerts.length);
  const citations = await store.citations(id, most);
  const byAlert = new Map<string, Citation[]>(alerts.map((alert) => [alert.id, []]));
  for (const citation of citations) byAlert.get(citation.alertId)?.push(citation);

  const ends = alerts.flatMap(({ id: alertId, eventCount }) => {
    const own = (byAlert.get(alertId) ?? []).sort((a, b) => a.time - b.time);
    if (eventCount <= most) return own;
    return [...own.slice(0, Math.min(most, LINES_OF_LONG_ALERT) - 1), ...own.slice(-1)];
  });
  const shown = new Set([...pins, ...ends].map(({ eventId }) => eventId));
  const more = unfolded ? await store.citations(id, LINES_OF_UNFOLDED_ALERT, unfolded) : [];
  return [...citations.filter(({ eventId }) => shown.has(eventId)), ...more];
}
