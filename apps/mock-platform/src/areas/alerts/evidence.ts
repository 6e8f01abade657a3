import type { Schemas } from '@parapet/api-contract';
import type { AlertRecord } from '../../data/entries';
import { countOccurrences, startOf } from '../../data/events/alert-events';
import { levelOf, ruleFactsOf, ruleOf } from '../../data/events/rules';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';
import { hostOf, ruleIdOf, usersOf } from './facts';
import { reasonOf } from './reason';

const IN_TIMELINE = 100;
const USERS_NAMED = 3;

const hasRecords = ({ world }: Tenant, alert: AlertRecord) =>
  world.account.extensions.includes('events') && ruleFactsOf(alert) !== undefined;

export const hasTriage = ({ world }: Tenant) => world.account.extensions.includes('triage');

function forTriage({ catalog: { alerts, objects, view } }: Tenant, alert: AlertRecord) {
  const [host, users] = [hostOf(alert), usersOf(alert)];
  return {
    ...alerts.stateOf(alert),
    ruleId: ruleIdOf(alert) || undefined,
    host: host && view.ref(objects.current(host)),
    users: users.slice(0, USERS_NAMED),
    userCount: users.length,
  };
}

/** An alert as a row, with what the `triage` and `events` extensions add. */
export function summariseAlert(tenant: Tenant, alert: AlertRecord): Schemas['AlertSummary'] {
  const { alerts, view } = tenant.catalog;
  const summary = {
    ...alerts.summarise(alert),
    ...(hasTriage(tenant) && forTriage(tenant, alert)),
  };
  if (!hasRecords(tenant, alert)) return summary;
  return {
    ...summary,
    firstSeen: view.millis(Math.max(...alert.steps.map(startOf))),
    level: levelOf(alert),
    matchCount: countOccurrences(alert),
  };
}

/** A whole alert, with the same additions. */
export function describeAlert(tenant: Tenant, alert: AlertRecord): Schemas['Alert'] {
  const plain = tenant.catalog.alerts.describe(alert);
  if (!hasRecords(tenant, alert)) return { ...plain, ...summariseAlert(tenant, alert) };
  const events = eventsOf(tenant.catalog);
  const eventIds = events.idsOfSteps(alert);
  const edges = plain.graph.edges.map((edge, step) => ({ ...edge, eventId: eventIds[step] }));
  return {
    ...plain,
    ...summariseAlert(tenant, alert),
    summary: [plain.summary, ...reasonOf(tenant.catalog, alert)].join(' '),
    rule: ruleOf(alert),
    timeline: events.ofAlert(alert).slice(0, IN_TIMELINE),
    graph: { ...plain.graph, edges },
  };
}
