import type { QueryParams, Schemas } from '@parapet/api-contract';
import { severityOf, type AlertRecord } from '../../data/entries';
import { levelOf, ruleOf } from '../../data/events/rules';
import type { Tenant } from '../../world/tenant';
import { summariseAlert } from '../alerts/evidence';
import { ruleCoverage } from '../rules/book';
import { importsOf } from './imports';

const TOP = 10;
const MOST_LOGS = 200;

/** The alerts by a key: the groups with the worst alert first, then the largest. */
function top<Key>(alerts: AlertRecord[], keyOf: (alert: AlertRecord) => Key | undefined) {
  const groups = new Map<Key, { key: Key; worst: AlertRecord; alerts: number; matches: number }>();
  for (const alert of alerts.toSorted((a, b) => b.score - a.score)) {
    const key = keyOf(alert);
    if (key === undefined) continue;
    const group = groups.get(key) ?? { key, worst: alert, alerts: 0, matches: 0 };
    group.alerts++;
    group.matches += alert.steps.length;
    groups.set(key, group);
  }
  return [...groups.values()]
    .sort((a, b) => b.worst.score - a.worst.score || b.alerts - a.alerts)
    .slice(0, TOP);
}

function logsOf(tenant: Tenant): Schemas['LogSpan'][] {
  const { objects, view } = tenant.catalog;
  const hostsByName = new Map(objects.list('host').map((host) => [host.name, host]));
  const logs = new Map<string, Schemas['LogSpan']>();
  for (const source of importsOf(tenant).sources.values()) {
    const { events, firstEvent, lastEvent, hosts: [name = ''] = [], channels = [] } = source;
    const [channel] = channels;
    if (!events || !channel || firstEvent === undefined || lastEvent === undefined) continue;
    const [host, known] = [hostsByName.get(name), logs.get(`${name} ${channel}`)];
    logs.set(`${name} ${channel}`, {
      host: host && view.ref(host),
      channel,
      events: events + (known?.events ?? 0),
      firstEvent: Math.min(firstEvent, known?.firstEvent ?? Infinity),
      lastEvent: Math.max(lastEvent, known?.lastEvent ?? 0),
    });
  }
  return [...logs.values()].sort((a, b) => b.events - a.events);
}

export function overviewOf(
  tenant: Tenant,
  period: QueryParams<'getOverview'>,
): Schemas['Overview'] {
  const { catalog } = tenant;
  const inPeriod = catalog.inPeriod(period);
  const alerts = catalog.alerts.all().filter(({ ago }) => inPeriod(ago));
  const open = alerts.filter(({ status }) => status !== 'closed');
  const fresh = open.filter(({ status }) => status === 'new');
  const severities = { high: 0, medium: 0, low: 0 };
  for (const { score } of open) severities[severityOf(score)]++;
  const logs = logsOf(tenant);

  return {
    backlog: {
      new: fresh.length,
      inProgress: open.length - fresh.length,
      closed: alerts.length - open.length,
      ...severities,
    },
    topRules: top(open, ({ name }) => name).map(({ worst, alerts, matches }) => ({
      rule: ruleOf(worst) ?? { id: worst.name, title: worst.name, level: levelOf(worst) },
      alerts,
      matches,
    })),
    topHosts: top(open, ({ objects }) => objects.find(({ kind }) => kind === 'host')).map(
      ({ key, worst, alerts }) => ({
        host: catalog.view.ref(key),
        alerts,
        score: worst.score,
        level: summariseAlert(tenant, worst).level,
      }),
    ),
    logs: logs.slice(0, MOST_LOGS),
    logsTotal: logs.length,
    rules: ruleCoverage(tenant),
  };
}
