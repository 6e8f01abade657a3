import type { Schemas } from '@parapet/api-contract';
import { alertEntry, alertsEntry, type Entry } from './entries';

const PERIOD_MS = 60_000;
const NAMED_IN_PERIOD = 5;

type Alert = Schemas['AlertSummary'];

/** What the bell has been told in the last minute. Plain data, so that it can be left as it was. */
export interface Period {
  since: number;
  named: number;
  unnamed: number;
  worst?: Alert;
}

/**
 * A few alerts a minute get an entry each. Any more share one, whose count grows, so neither an
 * import nor a noisy rule can push all else out of the bell. `alerts` has the worst first.
 */
export function entriesFor(alerts: Alert[], earlier: Period | undefined, now: number) {
  const isOver = !earlier || now - earlier.since >= PERIOD_MS;
  const period: Period = isOver ? { since: now, named: 0, unnamed: 0 } : { ...earlier };
  const [worst] = alerts;
  if (!worst || period.named + alerts.length <= NAMED_IN_PERIOD) {
    period.named += alerts.length;
    return { period, entries: alerts.map(alertEntry).reverse() };
  }
  period.unnamed += alerts.length;
  if (worst.score > (period.worst?.score ?? -1)) period.worst = worst;
  const entries: Entry[] = [
    alertsEntry(`alerts-${period.since}`, period.unnamed, period.worst?.level),
  ];
  return { period, entries };
}
