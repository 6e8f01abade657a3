import type { Schemas } from '@parapet/api-contract';
import { roleOfAddress } from '../incidents/clues';
import { valueOf, type Cited, type Evidence } from './evidence';

type Logs = Map<string, Map<string, Schemas['LogSpan']>>;

/** A source names no more than this, so it may hold others. */
const HOSTS_NAMED = 20;

/** By host and channel. */
export async function logsByHost({ countBy, machineOf }: Evidence): Promise<Logs> {
  const logs: Logs = new Map();
  const groups = await countBy('host.name:*', ['host.name', 'winlog.channel', 'event.dataset']);
  for (const { values, count, firstSeen, lastSeen } of groups) {
    const [name, windows, other] = values;
    const [host, channel] = [machineOf(name ?? '', firstSeen), windows ?? other ?? ''];
    const own = logs.get(host) ?? new Map<string, Schemas['LogSpan']>();
    const { events = 0, firstEvent = firstSeen, lastEvent = lastSeen } = own.get(channel) ?? {};
    own.set(channel, {
      channel,
      events: events + count,
      firstEvent: Math.min(firstEvent, firstSeen),
      lastEvent: Math.max(lastEvent, lastSeen),
    });
    logs.set(host, own);
  }
  return logs;
}

function machinesIn(records: Cited[], { machineOf }: Evidence) {
  return records.flatMap((record) => {
    const addresses = ['source.ip', 'destination.ip']
      .flatMap((field) => valueOf(record, field) ?? [])
      .filter((address) => roleOfAddress(address) === 'host');
    return [valueOf(record, 'host.name') ?? [], addresses]
      .flat()
      .map((name) => machineOf(name, record.time));
  });
}

function usualChannels(logs: Logs) {
  const hosts = new Map<string, number>();
  for (const own of logs.values()) {
    for (const channel of own.keys()) hosts.set(channel, (hosts.get(channel) ?? 0) + 1);
  }
  return [...hosts].flatMap(([channel, count]) =>
    channel && count > logs.size / 2 ? channel : [],
  );
}

const isFlawed = ({ status, notes = [], problems }: Schemas['Source']) =>
  status !== 'skipped' && (status !== 'read' || notes.length + problems.length > 0);

/** `named` are the hosts that the case itself names, with or without a record. */
export async function coverageOf(
  evidence: Evidence,
  logs: Logs,
  records: Cited[],
  named: string[],
): Promise<Schemas['ReportCoverage']> {
  const hostOf = (name: string) => evidence.machineOf(name, 0);
  const machines = new Set([...machinesIn(records, evidence), ...named.map(hostOf)]);
  const usual = usualChannels(logs);
  const hosts = [...machines].map((name) => {
    const own = logs.get(name);
    return {
      name,
      logs: [...(own?.values() ?? [])].sort((a, b) => a.channel.localeCompare(b.channel, 'en')),
      lacks: own ? usual.filter((channel) => !own.has(channel)).sort() : [],
    };
  });

  const all = await evidence.sources();
  const cited = new Set(records.flatMap(({ origins }) => origins.map(({ sourceId }) => sourceId)));
  const mayConcern = ({ hosts: names = [] }: Schemas['Source']) =>
    names.length % HOSTS_NAMED === 0 || names.some((name) => machines.has(hostOf(name)));
  const isListed = (source: Schemas['Source']) =>
    cited.has(source.id) || (isFlawed(source) && mayConcern(source));
  const held = new Set(all.map(({ path }) => path));
  const removed = new Map((await evidence.removals()).map((removal) => [removal.path, removal]));
  return {
    hosts,
    sources: all.filter(isListed).sort((a, b) => a.path.localeCompare(b.path, 'en')),
    otherFlawedSources: all.filter((source) => isFlawed(source) && !isListed(source)).length,
    removedSources: [...removed.values()].filter(({ path }) => !held.has(path)),
    hidden: (await evidence.exceptions())
      .flatMap(({ title, reason, hidden }) =>
        hidden > 0 ? { title, reason, matches: hidden } : [],
      )
      .sort((a, b) => b.matches - a.matches),
    ...(await evidence.blindness()),
  };
}
