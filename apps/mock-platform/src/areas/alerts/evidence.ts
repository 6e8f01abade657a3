import type { Schemas } from '@parapet/api-contract';
import type { AlertRecord } from '../../data/entries';
import { countOccurrences, startOf } from '../../data/events/alert-events';
import { levelOf, ruleFactsOf, ruleOf } from '../../data/events/rules';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';

const IN_TIMELINE = 100;

const hasRecords = ({ world }: Tenant, alert: AlertRecord) =>
  world.account.extensions.includes('events') && ruleFactsOf(alert) !== undefined;

/** An alert as a row, with what the `events` extension adds. */
export function summariseAlert(tenant: Tenant, alert: AlertRecord): Schemas['AlertSummary'] {
  const { alerts, view } = tenant.catalog;
  const summary = alerts.summarise(alert);
  if (!hasRecords(tenant, alert)) return summary;
  return {
    ...summary,
    firstSeen: view.millis(Math.max(...alert.steps.map(startOf))),
    level: levelOf(alert),
    matchCount: countOccurrences(alert),
  };
}

/** A whole alert, with what the `events` extension adds. */
export function describeAlert(tenant: Tenant, alert: AlertRecord): Schemas['Alert'] {
  const plain = tenant.catalog.alerts.describe(alert);
  if (!hasRecords(tenant, alert)) return plain;
  const events = eventsOf(tenant.catalog);
  const eventIds = events.idsOfSteps(alert);
  const edges = plain.graph.edges.map((edge, step) => ({ ...edge, eventId: eventIds[step] }));
  return {
    ...plain,
    ...summariseAlert(tenant, alert),
    rule: ruleOf(alert),
    timeline: events.ofAlert(alert).slice(0, IN_TIMELINE),
    graph: { ...plain.graph, edges },
  };
}
