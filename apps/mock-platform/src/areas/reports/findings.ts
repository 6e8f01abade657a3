import type { QueryParams, Schemas } from '@parapet/api-contract';
import { ancestorsOf } from '@parapet/platform-server/hunt/process-tree';
import { fileClue } from '@parapet/platform-server/incidents/clues';
import { linkAlerts } from '@parapet/platform-server/incidents/link-alerts';
import { namedAs, type Scene } from '@parapet/platform-server/incidents/scene';
import {
  MOST_COMPARED,
  type Findings,
  type Hold,
} from '@parapet/platform-server/incidents/suggest';
import type { AlertRecord, Entry } from '../../data/entries';
import { startOf } from '../../data/events/alert-events';
import type { Tenant } from '../../world/tenant';
import { summariseAlert } from '../alerts/evidence';
import { casesOf } from '../cases/state';
import { eventsOf } from '../events/records';
import { familyOf } from '../process-tree/family';
import { importsOf } from '../sources/imports';
import { companyOf } from './company';

/** Things that two alerts are unlikely to share by chance. */
const TELLING: Schemas['ObjectKind'][] = [
  'domain',
  'ip',
  'url',
  'email',
  'cloud',
  'container',
  'mobile',
];

export function holdsOn(tenant: Tenant, alertIds: string[]): Hold[] {
  const wanted = new Set(alertIds);
  return [...casesOf(tenant).byId.values()].flatMap(({ record: { id, name, status }, ...held }) =>
    held.alertIds
      .filter((alertId) => wanted.has(alertId))
      .map((alertId) => ({ alertId, id, name, isClosed: status === 'closed' })),
  );
}

/** One for each step. Of two hosts, the first acts on the second. */
async function scenesOf({ catalog }: Tenant, alerts: AlertRecord[]) {
  const { view } = catalog;
  const family = familyOf(catalog);
  async function lineageOf({ id }: Entry) {
    const process = family.get(id);
    const { ancestors } = await ancestorsOf(process, ({ ref }) => ref.id, family.parentOf);
    return [process, ...ancestors.reverse()].map((member) => {
      const { fullPath, eventTime } = family.profileOf(member) ?? {};
      return { ref: member.ref, path: fullPath ?? undefined, startedAt: eventTime };
    });
  }

  const scenes: Scene[] = [];
  for (const alert of alerts) {
    const eventIds = eventsOf(catalog).idsOfSteps(alert);
    for (const [place, step] of alert.steps.entries()) {
      const all = (...kinds: Entry['kind'][]) =>
        step.objects.filter(({ kind }) => kinds.includes(kind));
      const named = (entry?: Entry) => entry && namedAs(view.ref(entry));
      const process = all('process').at(-1) as Entry<'process'> | undefined;
      const hosts = all('host');
      scenes.push({
        alertId: alert.id,
        eventId: eventIds[place],
        from: view.millis(startOf(step)),
        to: view.millis(step.ago),
        host: named(hosts.at(-1) ?? process?.facts?.host),
        source: hosts.length > 1 ? named(hosts[0]) : undefined,
        user: named(all('user')[0] ?? process?.facts?.user),
        lineage: process ? await lineageOf(process) : [],
        indicators: [
          ...all(...TELLING).flatMap((entry) => named(entry) ?? []),
          ...all('file').flatMap((file) =>
            fileClue(view.ref(file), `${file.detail}\\${file.name}`),
          ),
        ],
      });
    }
  }
  return scenes;
}

export async function findIncidents(
  tenant: Tenant,
  period: QueryParams<'listSuggestedIncidents'>,
): Promise<Findings> {
  const inPeriod = tenant.catalog.inPeriod(period);
  const live = tenant.catalog.alerts
    .all()
    .filter(
      ({ ago, status, verdict }) =>
        inPeriod(ago) && (status !== 'closed' || verdict === 'true_positive'),
    );
  const holds = holdsOn(
    tenant,
    live.map(({ id }) => id),
  );
  const done = new Set(holds.flatMap(({ alertId, isClosed }) => (isClosed ? alertId : [])));
  const held = new Set(holds.map(({ alertId }) => alertId));
  const candidates = live
    .filter(({ id }) => !done.has(id))
    .sort((a, b) => Number(held.has(a.id)) - Number(held.has(b.id)) || b.score - a.score);
  const compared = candidates.slice(0, MOST_COMPARED);
  const alerts = compared.map((alert) => summariseAlert(tenant, alert));
  return {
    ...(await linkAlerts(alerts, await scenesOf(tenant, compared), companyOf(tenant))),
    ...{ alerts, holds, candidates: candidates.length, sampled: 0 },
    importing: importsOf(tenant).isRunning,
  };
}
