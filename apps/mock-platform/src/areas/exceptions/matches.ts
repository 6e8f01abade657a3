import type { Exception } from '@parapet/detection/exceptions/exception';
import { Screen } from '@parapet/detection/exceptions/screen';
import type { AlertRecord } from '../../data/entries';
import { occurrencesOf, type Occurrence } from '../../data/events/alert-events';
import { controllerOf, newestFirst, seedLog } from '../../data/events/log';
import type { Logged } from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import type { Tenant } from '../../world/tenant';
import { bookOf } from '../rules/book';
import { eventFor } from '../rules/events';

/** An alert's other lines only give context. */
export const matchesOf = ({ catalog }: Tenant, alert: AlertRecord) =>
  occurrencesOf(alert, controllerOf(catalog.seed)).filter((line): line is Occurrence & Logged =>
    Boolean(line.record && line.matched?.length),
  );

export const runningRules = (tenant: Tenant) => bookOf(tenant).running.map(({ rule }) => rule);

/** Finds the running rule whose matches an alert is made of: its own, or a correlation's first. */
export function sourceFinder(tenant: Tenant) {
  const book = bookOf(tenant);
  const sources = new Map(
    runningRules(tenant).map((rule) => [rule.id, book.withParts(rule).find((r) => !r.correlation)]),
  );
  return (alert: AlertRecord) => sources.get(ruleOf(alert)?.id ?? '');
}

/** For each alert of the exceptions' rules, its matches and those of them that are hidden. */
export function screenAlerts(tenant: Tenant, exceptions: Exception[]) {
  if (exceptions.length === 0) return [];
  const { seed, alerts, view } = tenant.catalog;
  // It refuses when the events would not fit in memory.
  seedLog(seed);
  const [screen, sourceOf] = [new Screen(exceptions), sourceFinder(tenant)];
  return alerts.withHidden().flatMap((alert) => {
    const rule = sourceOf(alert);
    if (!rule || screen.of(rule).length === 0) return [];
    const matches = matchesOf(tenant, alert);
    const hidden = matches.filter(
      ({ record, ago }) => screen.hiding(rule, eventFor(record, rule), view.millis(ago)).length > 0,
    );
    const isCovered = hidden.length > 0 && hidden.length === matches.length;
    return { alert, matches, hidden, isCovered };
  });
}

export const hiddenBy = (tenant: Tenant, exceptions: Exception[]) =>
  screenAlerts(tenant, exceptions)
    .flatMap(({ hidden }) => hidden)
    .sort(newestFirst);
