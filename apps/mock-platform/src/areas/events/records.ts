import type { Schemas } from '@parapet/api-contract';
import type { View } from '../../data/details/view';
import type { AlertRecord, Entry } from '../../data/entries';
import { occurrencesOf, tellingsOf } from '../../data/events/alert-events';
import { controllerOf } from '../../data/events/log';
import { alertIdOfOwn, ownEventsOf } from '../../data/events/own-alerts';
import { rawText } from '../../data/events/raw';
import {
  commonOf,
  logNameOf,
  windowsLogOf,
  timestampOf,
  type Line,
  type LogRecord,
} from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import { uncitedOf } from '../../data/events/uncited';
import type { Seed } from '../../data/seed';
import { sourceOf } from '../../data/sources';
import { DAY, SECOND } from '../../data/time';
import type { CatalogAlerts } from '../../world/catalog/alerts';
import type { Catalog } from '../../world/catalog/catalog';
import type { CatalogObjects } from '../../world/catalog/objects';
import { scriptOf } from './script';

/** Before any sample event, so that record numbers rise with time. */
const NUMBERED_SINCE = 40 * DAY;

/** No file holds the events of a world's own alerts. */
function originsOf(record: LogRecord, ago: number): Schemas['EventOrigin'][] {
  if (record.log === 'Alert') return [];
  const source = sourceOf(record.host?.name, windowsLogOf(record)?.channel ?? record.log);
  return [{ ...source, record: String(Math.floor((NUMBERED_SINCE - ago) / SECOND)) }];
}

/** A step names a process, whose record also names its user and its program. */
const isBy = ({ kind, id, name }: Entry, { log, common }: LogRecord) =>
  log === 'Sysmon' &&
  (kind === 'user' ? common['user.name'] === name : common['process.hash.sha1'] === id);

const toFields = (values: Record<string, string | string[]>) =>
  Object.entries(values).map(([name, value]) => ({ name, value: [value].flat().join('\n') }));

/** A tenant's events in the contract's shapes: those behind its alerts, and those that none cites. */
class EventRecords {
  constructor(
    private readonly seed: Seed,
    private readonly view: View,
    private readonly objects: CatalogObjects,
    private readonly alerts: CatalogAlerts,
  ) {}

  get #controller() {
    return controllerOf(this.seed);
  }

  /** All of an alert's timeline, the oldest first. */
  ofAlert(alert: AlertRecord): Schemas['AlertEvent'][] {
    const occurrences = occurrencesOf(alert, this.#controller);
    if (occurrences.length === 0) return this.alerts.describe(alert).timeline;
    return occurrences.map((occurrence) => this.#line(occurrence));
  }

  /** The event that first shows each step, which is also an edge of the graph. */
  idsOfSteps(alert: AlertRecord) {
    const occurrences = occurrencesOf(alert, this.#controller);
    return alert.steps.map((step) => {
      const first = occurrences.find((occurrence) => occurrence.step === step);
      return first && this.#line(first).eventId;
    });
  }

  /** The events that name an object, the newest first. */
  about({ kind, id }: Pick<Schemas['ObjectRef'], 'kind' | 'id'>): Schemas['AlertEvent'][] {
    const entry = this.objects.find(kind, id);
    // A host's records also belong to the alerts about its processes.
    const named = entry ? [entry, ...entry.related.filter(({ kind }) => kind === 'process')] : [];
    const lines = [...new Set(named.flatMap(({ alerts = [] }) => alerts))]
      .flatMap((alert): Line[] => [
        ...occurrencesOf(alert, this.#controller),
        ...ownEventsOf(alert),
      ])
      .filter(
        (each) =>
          each.record &&
          entry &&
          (this.#objectsOf(each).includes(entry) || isBy(entry, each.record)),
      )
      .concat(entry ? uncitedOf(this.seed).about(entry) : [])
      .map((each) => ({ ...this.#line(each), matched: undefined }));
    const distinct = new Map(lines.map((line) => [line.eventId, line]));
    return [...distinct.values()].sort((a, b) => b.time - a.time);
  }

  lineOf(event: Line) {
    return this.#line(event);
  }

  lineWithId(eventId: string) {
    const found = this.#withId(eventId);
    return found?.record && this.#line(found);
  }

  recordOf(eventId: string) {
    return this.#withId(eventId)?.record;
  }

  find(eventId: string): Schemas['EventRecord'] | undefined {
    const found = this.#withId(eventId);
    if (!found?.record) return undefined;
    const { record, ago } = found;
    const { time, description, objects, eventId: id = eventId } = this.#line(found);
    const timestamp = timestampOf(time, ago);
    const origins = originsOf(record, ago);
    return {
      id,
      time,
      timestamp,
      description,
      fields: toFields(record.fields),
      common: toFields({ '@timestamp': timestamp, ...commonOf(record) }),
      raw: rawText(record, timestamp, origins[0]),
      script: scriptOf(this.seed, record),
      origins,
      matches: this.matchesOf(eventId),
      objects,
    };
  }

  matchesOf(eventId: string): Schemas['RuleMatch'][] {
    const found = this.#withId(eventId);
    return (found ? tellingsOf(found, this.#controller) : []).flatMap(({ alert, matched = [] }) => {
      const rule = alert && ruleOf(alert);
      return rule && matched.length > 0 ? { rule, fields: matched, alertId: alert.id } : [];
    });
  }

  #withId(eventId: string): Line | undefined {
    const alert = this.alerts.find(alertIdOfOwn(eventId) ?? eventId.split('.')[0] ?? '');
    const told = alert ? [...occurrencesOf(alert, this.#controller), ...ownEventsOf(alert)] : [];
    return told.find(({ id }) => id === eventId) ?? uncitedOf(this.seed).find(eventId);
  }

  #objectsOf({ step, record }: Line): Entry[] {
    // Of a password spray, only the last try is on the account that the step names.
    const named = step.objects.filter(
      ({ kind, name }) =>
        kind !== 'user' || !record?.description || record.description.includes(name),
    );
    return [
      ...new Set([...named, ...(record?.host ? [record.host] : [])].map(this.objects.current)),
    ];
  }

  #line(occurrence: Line): Schemas['AlertEvent'] {
    const { step, ago, record, matched = [] } = occurrence;
    const fields = record ? toFields(record.fields) : [];
    return {
      time: this.view.millis(ago),
      description: record?.description ?? step.description,
      techniqueId: step.techniqueId,
      objects: this.#objectsOf(occurrence).map(this.view.ref),
      connection: step.evidence?.connection,
      ...(record && {
        eventId: tellingsOf(occurrence, this.#controller)[0]?.id,
        log: logNameOf(record),
        matched:
          matched.length > 0
            ? toFields({ ...record.fields, ...commonOf(record) }).filter(({ name }) =>
                matched.includes(name),
              )
            : [],
        commandLine: fields.find(({ name }) => name === 'CommandLine'),
      }),
    };
  }
}

export const eventsOf = ({ seed, view, objects, alerts }: Catalog) =>
  new EventRecords(seed, view, objects, alerts);
