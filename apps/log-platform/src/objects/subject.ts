import type { Schemas } from '@parapet/api-contract';
import type { HostNames } from '../hosts/host-names';
import type { Sql } from '../workspace/sql';
import type { Query } from './query';

export { distinct, grouped } from './collections';

export type Ref = Schemas['ObjectRef'];

/** The stored events, with what has been worked out from all of them. */
export interface Logs {
  db: Sql;
  hosts: HostNames;
  /** The tenures by which events with no host of their own are placed. Empty if there are none. */
  sensed: Tenure[];
}

/** An object is not stored: it is a name for some of the events. */
export interface Subject {
  ref: Ref;
  detail?: string;
  /** True of the events that name it. It reads only narrow columns. */
  named: Query;
  /** True of those too that mention it in some other way. It may read an event's whole text. */
  mentioned?: Query;
}

/** When some events happened, and how many they are. */
export interface Seen {
  firstSeen: number;
  lastSeen: number;
  eventCount: number;
}

/** A stretch of time in which an address was one host's. Its events are those that show so. */
export interface Tenure extends Seen {
  host: string;
  address: string;
  /** When another host took the address. */
  until: number;
}

export const keyOf = ({ kind, id }: Ref) => `${kind}:${id}`;

export const together = (parts: readonly Seen[]): Seen => ({
  firstSeen: parts.reduce((first, part) => Math.min(first, part.firstSeen), Infinity),
  lastSeen: parts.reduce((last, part) => Math.max(last, part.lastSeen), 0),
  eventCount: parts.reduce((count, part) => count + part.eventCount, 0),
});

export const fileNameOf = (path: string) => path.split(/[\\/]/).at(-1) || path;

const LONGEST_DETAIL = 300;

/** For a row of a list, where a command line of 30,000 characters has no room. */
export const brief = (detail?: string) =>
  detail && detail.length > LONGEST_DETAIL ? `${detail.slice(0, LONGEST_DETAIL)}…` : detail;
