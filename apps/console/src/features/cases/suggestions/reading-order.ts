import type { Schemas } from '@parapet/api-contract';

type Incident = Schemas['SuggestedIncident'];

export interface LinkedAlert {
  alert: Schemas['AlertSummary'];
  /** Its place in the list, from 1. */
  number: number;
  /** What ties it to the incident. The first alert needs nothing. */
  tie?: { link: Schemas['IncidentLink']; other: number; ownEvent?: string; otherEvent?: string };
}

/** Gives each link to one alert: of its two, the one that lies further from the first alert. */
export function withTies({ alerts, links }: Pick<Incident, 'alerts' | 'links'>): LinkedAlert[] {
  const rows = new Map<string, LinkedAlert>(
    alerts.map((alert, index) => [alert.id, { alert, number: index + 1 }]),
  );
  // A set visits what is added to it meanwhile.
  const reached = new Set([...rows.values()].slice(0, 1));
  for (const { alert, number } of reached) {
    for (const link of links) {
      const [near, far] =
        link.from.alertId === alert.id ? [link.from, link.to] : [link.to, link.from];
      const row = near.alertId === alert.id && rows.get(far.alertId);
      if (!row || reached.has(row)) continue;
      row.tie = { link, other: number, ownEvent: far.eventId, otherEvent: near.eventId };
      reached.add(row);
    }
  }
  return [...rows.values()];
}
