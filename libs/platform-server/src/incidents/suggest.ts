import type { QueryParams, RequestBody, Schemas } from '@parapet/api-contract';
import { addAlerts, openCase } from '../cases/apply';
import type { CaseStore } from '../cases/store';
import { notFound } from '../errors';
import type { Linked } from './link-alerts';
import { keyOf } from './scene';

type Alert = Schemas['AlertSummary'];

/** Linking reads each alert's events and their processes, so it takes only this many at once. */
export const MOST_COMPARED = 2000;

/** A case's hold on an alert. */
export interface Hold {
  id: string;
  name: string;
  alertId: string;
  isClosed: boolean;
}

export interface Findings extends Linked {
  /** Those that were compared. */
  alerts: Alert[];
  candidates: number;
  sampled: number;
  holds: Hold[];
  importing: boolean;
}

function holderOfMost(holds: Hold[]) {
  const counts = new Map<string, number>();
  for (const { id } of holds) counts.set(id, (counts.get(id) ?? 0) + 1);
  const [most] = holds.toSorted(
    (a, b) => (counts.get(b.id) ?? 0) - (counts.get(a.id) ?? 0) || a.id.localeCompare(b.id, 'en'),
  );
  return most && { id: most.id, name: most.name };
}

function placesOf(alerts: Alert[]) {
  const subjects = alerts.flatMap(({ mainObject }) => mainObject ?? []);
  const hosts = subjects.filter(({ kind }) => kind === 'host');
  return [
    ...new Map((hosts.length > 0 ? hosts : subjects).map((ref) => [keyOf(ref), ref])).values(),
  ];
}

export function suggestIncidents(
  { alerts, groups, hubs, holds, candidates, sampled, routine, importing }: Findings,
  { offset = 0, limit = 50 }: QueryParams<'listSuggestedIncidents'>,
): Schemas['SuggestedIncidentPage'] {
  const byId = new Map(alerts.map((alert) => [alert.id, alert]));
  const held = new Set(holds.map(({ alertId }) => alertId));
  const incidents = groups.flatMap(({ alertIds, links }) => {
    const own = alertIds
      .flatMap((id) => byId.get(id) ?? [])
      .sort((a, b) => a.firstSeen - b.firstSeen || a.id.localeCompare(b.id, 'en'));
    const [first] = own;
    const newAlertIds = own.map(({ id }) => id).filter((id) => !held.has(id));
    if (!first || newAlertIds.length === 0) return [];
    const { name, score, severity, level } = own.reduce((a, b) => (b.score > a.score ? b : a));
    const lastSeen = Math.max(...own.map((alert) => alert.lastSeen));
    const span = { firstSeen: first.firstSeen, lastSeen };
    return { id: first.id, name, score, severity, level, ...span, alerts: own, links, newAlertIds };
  });
  incidents.sort(
    (a, b) => b.score - a.score || b.alerts.length - a.alerts.length || b.lastSeen - a.lastSeen,
  );
  const items = incidents.slice(offset, offset + limit).map((incident) => {
    const ids = new Set(incident.alerts.map(({ id }) => id));
    return {
      ...incident,
      places: placesOf(incident.alerts),
      hubs: hubs.flatMap(({ hub, alertIds }) =>
        [...ids].some((id) => alertIds.has(id)) ? hub : [],
      ),
      case: holderOfMost(holds.filter(({ alertId }) => ids.has(alertId))),
    };
  });
  const scope = { candidates, compared: alerts.length, sampled, routine };
  return { items, total: incidents.length, ...scope, importing: importing || undefined };
}

/** Call it in a write, so that no other comes between the look at the cases and the new one. */
export async function acceptIncident(
  store: CaseStore,
  holdsOn: (alertIds: string[]) => Hold[] | Promise<Hold[]>,
  body: RequestBody<'acceptIncident'>,
) {
  const found = await store.resolveAlerts(body.alertIds);
  const alertIds = [...new Set(found.values())];
  if (alertIds.length === 0) throw notFound('alert', body.alertIds[0] ?? '');
  const missing = new Set(body.alertIds).size - found.size;

  const holds = await holdsOn(alertIds);
  const held = new Set(holds.map(({ alertId }) => alertId));
  const free = alertIds.filter((id) => !held.has(id));
  // With nothing left to add, a case that was closed meanwhile is still the answer.
  const known =
    holderOfMost(holds.filter(({ isClosed }) => !isClosed)) ??
    (free.length === 0 ? holderOfMost(holds) : undefined);
  if (known) await addAlerts(store, known.id, free);
  const target = known ?? {
    id: await openCase(store, { ...body, alertIds: free }),
    name: body.name.trim(),
  };
  return { case: target, created: !known, added: free.length, missing };
}
