import type { Schemas } from '@parapet/api-contract';
import type { CaseHead, CaseRecord, Person } from './record';

type Maybe<Value> = Value | Promise<Value>;

export type Change = Omit<Schemas['CaseChange'], 'id'>;
export type Counts = Omit<Schemas['CaseSummary'], keyof CaseHead>;

export interface Page {
  offset: number;
  limit: number;
}

export interface Holding {
  id?: string;
  alertId?: string;
  eventId?: string;
  /** The item's id, from `objectKey`. */
  objectKey?: string;
  /** Events that would go with these sources. */
  sourceIds?: string[];
}

/** An alert's hold on an event. */
export interface Citation {
  eventId: string;
  time: number;
  alertId: string;
}

export type CitingAlert = Omit<Schemas['CaseLine']['alerts'][number], 'omitted'> & {
  eventCount: number;
};

/** Where a platform keeps its cases, as one caller sees them. The rules are in this folder. */
export interface CaseStore {
  user: Person;
  now: number;
  findOwner(id: string): Maybe<Person>;
  /** The cases that hold all of these. */
  list(holding: Holding): Maybe<(CaseHead & Counts)[]>;
  find(id: string): Maybe<CaseRecord | undefined>;
  nextNumber(): Maybe<number>;
  save(next: CaseRecord, before?: CaseRecord): Maybe<void>;
  remove(id: string): Maybe<void>;
  /** The other cases that hold one of this case's objects. */
  sharing(id: string): Maybe<(Schemas['CaseRef'] & { objectKey: string })[]>;

  /** The alert that each id leads to now, for those that lead to one. */
  resolveAlerts(ids: string[]): Maybe<Map<string, string>>;
  alertIds(id: string): Maybe<string[]>;
  addAlerts(id: string, alertIds: string[]): Maybe<void>;
  removeAlerts(id: string, alertIds: string[]): Maybe<void>;
  alerts(id: string, page: Page): Maybe<Schemas['AlertSummary'][]>;

  record(id: string, change: Change): Maybe<void>;
  history(id: string, page: Page): Maybe<{ items: Schemas['CaseChange'][]; total: number }>;
  audit(entry: { action: string; target: string; detail?: string }): Maybe<void>;

  citingAlerts(id: string): Maybe<CitingAlert[]>;
  /**
   * Takes the pinned events, and of each alert its first events and its last, `most` in all. Gives
   * every hold that one of the case's alerts has on one of those. `alertId` takes from that alert alone.
   */
  citations(id: string, most: number, alertId?: string): Maybe<Citation[]>;
  /** How many of the events that the case cites are no longer held. */
  countMissing(id: string): Maybe<number>;
  /** By the id that was asked for. Events that are no longer held are left out, here and below. */
  events(eventIds: string[]): Maybe<Map<string, Schemas['AlertEvent']>>;
  /** Each event's description and values, to search in. */
  eventTexts(eventIds: string[]): Maybe<Map<string, string>>;
  /** Drawn from these events in their order, for as long as it has room. */
  graph(eventIds: string[], mostNodes: number): Maybe<Schemas['AlertGraph']>;
}

/** How a platform lends its store to one request. */
export interface CaseDesk {
  read<Result>(work: (store: CaseStore) => Promise<Result>): Promise<Result>;
  /** One at a time, whole or not at all. A retry of the same `kind` may get the first result, from JSON. */
  write<Result>(kind: string, work: (store: CaseStore) => Promise<Result>): Promise<Result>;
  announce(event: Schemas['LiveEvent']): void;
}
