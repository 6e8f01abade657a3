import type { Schemas } from '@parapet/api-contract';

type Ref = Schemas['ObjectRef'];

/** An object, with what events call it. */
export interface Named {
  ref: Ref;
  /** Values that a hunt finds it by. */
  written: string[];
}

export interface Account extends Named {
  /** Its SID, or else the domain that the record gives. */
  authority?: string;
}

export interface Relative {
  ref: Ref;
  path?: string;
  /** Absent when the logs lack its start. */
  startedAt?: number;
}

/** What some like events of one alert name. Each platform reads its own events into this. */
export interface Scene {
  alertId: string;
  /** The first of them. */
  eventId?: string;
  from: number;
  to: number;
  /** Where it happened. */
  host?: Named;
  /** The other ends of a connection or a logon: hosts, or else addresses. */
  source?: Named;
  destination?: Named;
  user?: Account;
  targetUser?: Account;
  logonId?: string;
  /** The process that acted, then its parent, and so on. */
  lineage: Relative[];
  /** Domains, addresses and files. */
  indicators: Named[];
}

export const keyOf = ({ kind, id }: Ref) => `${kind}:${id}`;

export const namedAs = (ref: Ref): Named => ({ ref, written: [ref.name] });
