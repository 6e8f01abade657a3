import type { Schemas } from '@parapet/api-contract';
import { HOUR } from './hubs';

export type Compared = Pick<
  Schemas['AlertSummary'],
  'id' | 'name' | 'severity' | 'mainObject' | 'firstSeen'
>;

const SEVERAL = 3;

const subjectsOf = (alerts: Compared[]) => new Set(alerts.map((each) => each.mainObject?.id)).size;

function grouped(alerts: Compared[], keyOf: (alert: Compared) => string | undefined) {
  const groups = new Map<string | undefined, Compared[]>();
  for (const alert of alerts) {
    if (!groups.get(keyOf(alert))?.push(alert)) groups.set(keyOf(alert), [alert]);
  }
  return [...groups.values()];
}

function recurs(alerts: Compared[]) {
  const times = alerts.map(({ firstSeen }) => firstSeen);
  return times.length >= SEVERAL && Math.max(...times) - Math.min(...times) > 24 * HOUR;
}

/**
 * The alerts of low and medium rules that fire on several machines, and on one of them day after
 * day. They are always close in time to something, so they would join everything.
 */
export function routineAlerts(alerts: Compared[]) {
  const several = Math.min(SEVERAL, subjectsOf(alerts));
  const mild = alerts.filter(({ severity }) => severity !== 'high');
  const rules = grouped(mild, ({ name }) => name).filter(
    (own) => subjectsOf(own) >= several && grouped(own, (each) => each.mainObject?.id).some(recurs),
  );
  return new Set(rules.flat().map(({ id }) => id));
}
