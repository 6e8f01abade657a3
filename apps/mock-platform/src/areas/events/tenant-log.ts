import type { AlertRecord } from '../../data/entries';
import { newestFirst, seedLog } from '../../data/events/log';
import { ownEventsOf } from '../../data/events/own-alerts';
import type { LogRecord, Logged } from '../../data/events/record';
import { sharedCache } from '../../data/shared-cache';
import type { Catalog } from '../../world/catalog/catalog';

const logWith = sharedCache((alerts: readonly AlertRecord[], { seed }: Catalog) => {
  const own = alerts.filter(({ isOwn }) => isOwn);
  if (own.length === 0) return seedLog(seed);
  const replaced = new Set(own.map(({ id }) => id));
  return seedLog(seed)
    .filter(({ alert }) => !alert || !replaced.has(alert.id))
    .concat(own.flatMap((alert) => ownEventsOf(alert)))
    .sort(newestFirst);
});

/** Every event of a tenant, the newest first. */
export const logOf = (catalog: Catalog) => logWith(catalog.alerts.all(), catalog);

/** Asks once for each record, which the events of a burst share. */
export function perRecord<Answer>(ask: (record: LogRecord) => Answer) {
  const answers = new Map<LogRecord, Answer>();
  return ({ record }: Logged) => {
    const answer = answers.get(record) ?? ask(record);
    answers.set(record, answer);
    return answer;
  };
}
