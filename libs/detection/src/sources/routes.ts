import type { DetectionEvent } from '../event';
import { and, type Filter } from '../filter/filter';
import type { Rule } from '../rule';
import { textOf, type FieldMap } from './field';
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

export const SOURCES: Source[] = [
  ANY_WINDOWS_LOG,
  ...SYSMON_SOURCES,
  PROCESS_AUDIT_SOURCE,
  SECURITY_SOURCE,
  ...POWERSHELL_SOURCES,
  ...DEFENDER_SOURCES,
  ...SERVICE_SOURCES,
];

/** The sources that an event belongs to. There are few routes, and each is one object. */
export type Route = readonly Source[];

interface ChannelRoutes {
  byEventId: Map<string, Route>;
  others: Route;
}

/** Exports differ in a channel's case and spaces. */
const channelKey = (channel: string) => channel.toLowerCase().replaceAll(' ', '');

function channelRoutes(channel: string): ChannelRoutes {
  const sources = SOURCES.filter((source) => source.channels?.includes(channel) ?? true);
  const routeOf = (id: string) => sources.filter(({ eventIds }) => eventIds?.includes(id) ?? true);
  const ids = sources.flatMap((source) => source.eventIds ?? []);
  return { byEventId: new Map(ids.map((id) => [id, routeOf(id)])), others: routeOf('') };
}

const CHANNELS = new Map<string, ChannelRoutes>();
for (const channel of new Set(SOURCES.flatMap((source) => source.channels ?? []))) {
  const routes = channelRoutes(channel);
  CHANNELS.set(channel, routes).set(channelKey(channel), routes);
}
const OTHER_CHANNELS: Route = [ANY_WINDOWS_LOG];

export function findRoute(channel: string, eventId: string): Route {
  const routes = CHANNELS.get(channel) ?? CHANNELS.get(channelKey(channel));
  return routes ? (routes.byEventId.get(eventId) ?? routes.others) : OTHER_CHANNELS;
}

export const routeOf = ({ fields }: DetectionEvent): Route =>
  findRoute(textOf(fields, 'Channel') ?? '', textOf(fields, 'EventID') ?? '');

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
    if (!source) return [];
    const filter = source.when ? and([source.when, rule.filter]) : rule.filter;
    return [{ rule, source, filter, map: source.fields }];
  });
}
