import type { Schemas } from '@parapet/api-contract';
import type { CaseStore } from '@parapet/platform-server/cases/store';
import type { AlertRecord } from '../../data/entries';
import type { Tenant } from '../../world/tenant';
import { describeAlert, summariseAlert } from '../alerts/evidence';
import { eventsOf } from '../events/records';
import { importsOf } from '../sources/imports';
import { casesOf } from './state';

type Graph = Schemas['AlertGraph'];

/** A step of an alert that no record backs goes by its alert and its place. */
const STEP = /^(.*)#(\d+)$/s;

export const alertsIn = (tenant: Tenant, id: string) =>
  (casesOf(tenant).byId.get(id)?.alertIds ?? []).flatMap(
    (alertId) => tenant.catalog.alerts.find(alertId) ?? [],
  );

export function caseEvidence(tenant: Tenant) {
  const { catalog } = tenant;
  const records = eventsOf(catalog);
  const { removed } = importsOf(tenant);
  /** Every line that was listed, so that those of a scenario's alerts are found again. */
  const listed = new Map<string, { line: Schemas['AlertEvent']; alert: AlertRecord }>();

  const citationsOf = (alert: AlertRecord) =>
    records.ofAlert(alert).map((line, place) => {
      const eventId = line.eventId ?? `${alert.id}#${place}`;
      listed.set(eventId, { line, alert });
      return { eventId, time: line.time, alertId: alert.id };
    });

  const pinsOf = (id: string) => casesOf(tenant).byId.get(id)?.record.pins ?? [];
  const citedBy = (id: string) => [
    ...new Set(
      [...alertsIn(tenant, id).flatMap(citationsOf), ...pinsOf(id)].map((each) => each.eventId),
    ),
  ];
  const sourceOf = (eventId: string) =>
    STEP.test(eventId) ? undefined : records.find(eventId)?.origins[0]?.sourceId;
  const isMissing = (eventId: string) => removed.size > 0 && removed.has(sourceOf(eventId) ?? '');

  function lineOf(eventId: string) {
    const line = listed.get(eventId)?.line ?? records.lineWithId(eventId);
    return line && !isMissing(eventId) ? { ...line, matched: undefined } : undefined;
  }
  const byId = <Value>(eventIds: string[], take: (line: Schemas['AlertEvent']) => Value) =>
    new Map(
      eventIds.flatMap((id) => {
        const line = lineOf(id);
        return line ? [[id, take(line)] as const] : [];
      }),
    );

  /** An alert's own graph, or for an event of no alert, its objects. */
  function graphsOf(eventIds: string[]): Graph[] {
    const alerts = new Set(eventIds.flatMap((id) => listed.get(id)?.alert ?? []));
    const lone = eventIds.filter((id) => !listed.has(id)).flatMap((id) => lineOf(id) ?? []);
    return [
      ...lone.map(({ objects, eventId }) => ({
        nodes: objects,
        edges: objects
          .slice(1)
          .map((_, place) => ({ source: 0, target: place + 1, label: 'seen with', eventId })),
      })),
      ...[...alerts].map((alert) => describeAlert(tenant, alert).graph),
    ];
  }

  const store = {
    citingAlerts: (id) =>
      alertsIn(tenant, id).map((alert) => {
        const { name, score, severity, level, matchCount } = summariseAlert(tenant, alert);
        const eventCount = Math.max(matchCount ?? 0, records.ofAlert(alert).length);
        return { id: alert.id, name, score, severity, level, eventCount };
      }),

    citations(id, most, alertId) {
      const all = alertsIn(tenant, id).map(citationsOf);
      const ends = all
        .filter(([first]) => !alertId || first?.alertId === alertId)
        .flatMap((own) => [...own.slice(0, most - 1), ...own.slice(-1)]);
      const chosen = new Set([...ends, ...pinsOf(id)].map(({ eventId }) => eventId));
      return all.flat().filter(({ eventId }) => chosen.has(eventId));
    },

    countMissing: (id) => (removed.size > 0 ? citedBy(id).filter(isMissing).length : 0),

    events: (eventIds) => byId(eventIds, (line) => line),

    eventTexts: (eventIds) =>
      byId(eventIds, ({ eventId, description, log, objects }) => {
        const fields = (eventId && records.find(eventId)?.fields) || [];
        const values = [...fields.map(({ value }) => value), ...objects.map(({ name }) => name)];
        return [description, log, ...values].join('\n');
      }),

    graph(eventIds, mostNodes) {
      const nodes = new Map<string, Graph['nodes'][number]>();
      const edges = new Map<string, Graph['edges'][number]>();
      let partial = false;
      for (const graph of graphsOf(eventIds)) {
        const own = graph.nodes.map((node) => [`${node.kind}:${node.id}`, node] as const);
        const keys = [...new Set([...nodes.keys(), ...own.map(([key]) => key)])];
        partial ||= keys.length > mostNodes || graph.partial === true;
        if (keys.length > mostNodes) continue;
        for (const [key, node] of own) nodes.set(key, { ...nodes.get(key), ...node });
        const placeOf = (index: number) => keys.indexOf(own[index]?.[0] ?? '');
        for (const edge of graph.edges) {
          const [source, target] = [placeOf(edge.source), placeOf(edge.target)];
          const key = `${source} ${target} ${edge.label}`;
          if (!edges.has(key)) edges.set(key, { ...edge, source, target });
        }
      }
      return { nodes: [...nodes.values()], edges: [...edges.values()], partial };
    },
  } satisfies Partial<CaseStore>;

  const cites = (id: string, sourceIds: string[]) =>
    citedBy(id).some((eventId) => sourceIds.includes(sourceOf(eventId) ?? ''));
  return { store, cites };
}
