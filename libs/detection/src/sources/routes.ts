import type { DetectionEvent } from '../event';
import { and, type Filter } from '../filter/filter';
import type { Rule } from '../rule';
import { anyLogSource } from './any-log';
import { textOf, type FieldMap } from './field';
import { AUDITD_SOURCES, SYSLOG_SOURCES } from './linux/linux';
import { SURICATA_SOURCES, ZEEK_SOURCES } from './network/sensors';
import { CLOUDTRAIL_SOURCES, GENERIC_SOURCES } from './others';
import { serves, type Source } from './source';
import { COMMON_FIELDS } from './windows/common-fields';
import { DEFENDER_SOURCES } from './windows/defender';
import { POWERSHELL_SOURCES } from './windows/powershell';
import { PROCESS_AUDIT_SOURCE } from './windows/process-audit';
import { SECURITY_SOURCE } from './windows/security';
import { SERVICE_SOURCES } from './windows/services';
import { SYSMON_SOURCES } from './windows/sysmon';

const ANY_WINDOWS_LOG: Source = {
  logSource: { product: 'windows' },
  label: 'a Windows event log',
  fields: COMMON_FIELDS,
};

interface Product {
  sources: Source[];
  /** The fields that say which of its logs an event is from, and which kind of event it is there. */
  channelField?: string;
  eventIdField?: string;
}

const PRODUCTS: Record<string, Product> = {
  windows: {
    sources: [
      ANY_WINDOWS_LOG,
      ...SYSMON_SOURCES,
      PROCESS_AUDIT_SOURCE,
      SECURITY_SOURCE,
      ...POWERSHELL_SOURCES,
      ...DEFENDER_SOURCES,
      ...SERVICE_SOURCES,
    ],
    channelField: 'Channel',
    eventIdField: 'EventID',
  },
  zeek: { sources: ZEEK_SOURCES, channelField: '_path' },
  suricata: { sources: SURICATA_SOURCES, channelField: 'event_type' },
  cloudtrail: { sources: CLOUDTRAIL_SOURCES },
  auditd: { sources: AUDITD_SOURCES },
  syslog: { sources: SYSLOG_SOURCES, channelField: 'program' },
  generic: { sources: GENERIC_SOURCES, channelField: '_kind' },
};

for (const [name, product] of Object.entries(PRODUCTS)) {
  product.sources = [...product.sources, anyLogSource(name)];
}
const OF_NO_PRODUCT: Route = [anyLogSource()];

export const SOURCES = [
  ...Object.values(PRODUCTS).flatMap(({ sources }) => sources),
  ...OF_NO_PRODUCT,
];

/** The sources that an event belongs to. There are few routes, and each is one object. */
export type Route = readonly Source[];

/** All that decides an event's route. */
export interface EventKind {
  product: string;
  channel: string;
  eventId: string;
}

/** Exports differ in a channel's case and spaces. */
const channelKey = (channel: string) => channel.toLowerCase().replaceAll(' ', '');

function channelRoutes(all: Source[], channel: string) {
  const sources = all.filter((source) => source.channels?.includes(channel) ?? true);
  const routeOf = (id: string) => sources.filter(({ eventIds }) => eventIds?.includes(id) ?? true);
  const ids = sources.flatMap((source) => source.eventIds ?? []);
  return { byEventId: new Map(ids.map((id) => [id, routeOf(id)])), others: routeOf('') };
}

function productRoutes({ sources }: Product) {
  const channels = new Map<string, ReturnType<typeof channelRoutes>>();
  for (const channel of new Set(sources.flatMap((source) => source.channels ?? []))) {
    const routes = channelRoutes(sources, channel);
    channels.set(channel, routes).set(channelKey(channel), routes);
  }
  return { channels, others: channelRoutes(sources, '') };
}

const ROUTES = new Map(Object.entries(PRODUCTS).map(([name, each]) => [name, productRoutes(each)]));

export function findRoute({ product, channel, eventId }: EventKind): Route {
  const { channels, others } = ROUTES.get(product) ?? {};
  const routes = channels?.get(channel) ?? channels?.get(channelKey(channel)) ?? others;
  return routes?.byEventId.get(eventId) ?? routes?.others ?? OF_NO_PRODUCT;
}

export function kindOf({ product, fields }: DetectionEvent): EventKind {
  const { channelField = '', eventIdField = '' } = PRODUCTS[product] ?? {};
  return {
    product,
    channel: textOf(fields, channelField) ?? '',
    eventId: textOf(fields, eventIdField) ?? '',
  };
}

export const routeOf = (event: DetectionEvent): Route => findRoute(kindOf(event));

/** A rule as it applies to the events of one route. */
export interface RoutedRule {
  rule: Rule;
  source: Source;
  filter: Filter;
  map: FieldMap;
}

export function routeRules(rules: readonly Rule[], route: Route): RoutedRule[] {
  return rules.flatMap((rule) => {
    const source = route.find((candidate) => serves(candidate, rule.logSource));
    if (!source || rule.correlation) return [];
    const filter = source.when ? and([source.when, rule.filter]) : rule.filter;
    return [{ rule, source, filter, map: source.fields }];
  });
}
