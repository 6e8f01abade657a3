import type { QueryParams, Schemas } from '@parapet/api-contract';
import { findCase } from '../cases/apply';
import { describeCase } from '../cases/describe';
import { mergeTimeline } from '../cases/merge-timeline';
import { CASE_LIMITS } from '../cases/rules';
import type { CaseStore } from '../cases/store';
import { excerpt } from '../hunt/process-tree';
import { coverageOf, logsByHost } from './coverage';
import { valueOf, type Cited, type Evidence } from './evidence';
import { observedIn } from './observed';

const LINES = { withRaw: 10_000, withoutRaw: 50_000 };
const RAW_CHARACTERS = 32_000_000;
const READ_AT_ONCE = 1000;

/** The most events that each alert may have, if all together may have `room`. Short ones leave theirs to the long. */
export function evenShare(counts: number[], room: number) {
  let left = room;
  for (const [index, count] of counts.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (counts.length - index));
    if (count > share) return Math.max(2, share);
    left -= count;
  }
  return room;
}

async function readRecords(evidence: Evidence, eventIds: string[], withRaw: boolean) {
  const records = new Map<string, Cited>();
  let room = withRaw ? RAW_CHARACTERS : 0;
  for (let at = 0; at < eventIds.length; at += READ_AT_ONCE) {
    for (const record of await evidence.records(eventIds.slice(at, at + READ_AT_ONCE), room > 0)) {
      records.set(record.id, room > 0 ? record : { ...record, raw: undefined });
      room -= record.raw?.length ?? 0;
    }
  }
  return records;
}

function describeRecord(record: Cited): Schemas['CitedRecord'] {
  const { id, timestamp, log, origins, raw } = record;
  const [name, domain] = [valueOf(record, 'user.name'), valueOf(record, 'user.domain')];
  const user = name && domain ? `${domain}\\${name}` : name;
  const commandLine = excerpt(valueOf(record, 'process.command_line'));
  return {
    id,
    timestamp,
    log,
    origins,
    raw,
    host: valueOf(record, 'host.name'),
    user,
    commandLine,
  };
}

export async function caseReport(
  store: CaseStore,
  evidence: Evidence,
  id: string,
  { eventsPerAlert = Infinity, raw = true }: QueryParams<'getCaseReport'>,
): Promise<Schemas['CaseReport']> {
  const record = await findCase(store, id);
  const citing = await store.citingAlerts(id);
  const counts = citing.map(({ eventCount }) => eventCount);
  const most = Math.min(eventsPerAlert, evenShare(counts, raw ? LINES.withRaw : LINES.withoutRaw));
  const { lines, omittedEvents } = mergeTimeline(record, citing, await store.citations(id, most));

  const eventIds = lines.flatMap((line) => (line.entry ? [] : line.id));
  const records = await readRecords(evidence, eventIds, raw);
  // A platform may tell of a step for which it holds no record.
  const told = await store.events(eventIds.filter((each) => !records.has(each)));
  const cited = eventIds.flatMap((each) => records.get(each) ?? []);

  const alerts = await store.alerts(id, { offset: 0, limit: CASE_LIMITS.alerts });
  const hosts = [
    ...alerts.map(({ mainObject }) => mainObject),
    ...record.objects.map(({ object }) => object),
  ].flatMap((object) => (object?.kind === 'host' ? object.name : []));
  const logs = await logsByHost(evidence);
  return {
    madeAt: store.now,
    madeBy: store.user.name,
    case: await describeCase(store, id),
    alerts: alerts.toSorted((a, b) => a.firstSeen - b.firstSeen || b.score - a.score),
    rules: await evidence.rules(alerts.map((alert) => alert.id)),
    lines: lines.map((line) => {
      const { description } = line.entry ? line : (records.get(line.id) ?? told.get(line.id) ?? {});
      return description === undefined ? { ...line, missing: true } : { ...line, description };
    }),
    records: cited.map(describeRecord),
    omittedEvents,
    missingEvents: await store.countMissing(id),
    observed: observedIn(cited, (name) => logs.has(evidence.machineOf(name, 0))),
    coverage: await coverageOf(evidence, logs, cited, hosts),
  };
}
