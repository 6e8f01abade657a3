/** An event that a trial shows. `key` finds it again. */
interface Shown<Key> {
  key: Key;
  time: number;
  /** How many of the conditions that must all hold did. */
  met: number;
}

/** What a trial has found so far. It can be sent from a worker. */
export interface Tally<Key> {
  events: number;
  firstEvent: number;
  lastEvent: number;
  /** Events of the rule's log source. */
  read: number;
  matches: number;
  unknown: number;
  /** The fields of the rule that some event had. */
  present: Set<string>;
  hosts: Map<string, number>;
  newest: Shown<Key>[];
  nearest: Shown<Key>[];
}

const NEWEST = 20;
const NEAREST = 3;

export const emptyTally = <Key>(): Tally<Key> => ({
  ...{ events: 0, read: 0, matches: 0, unknown: 0, firstEvent: Infinity, lastEvent: -Infinity },
  ...{ present: new Set(), hosts: new Map(), newest: [], nearest: [] },
});

function keepBest<Key>(best: Shown<Key>[], most: number, candidate: Shown<Key>) {
  const isWorse = ({ met, time }: Shown<Key>) => (met - candidate.met || time - candidate.time) < 0;
  const place = best.findIndex(isWorse);
  best.splice(place < 0 ? best.length : place, 0, candidate);
  best.length = Math.min(best.length, most);
}

const addTo = (hosts: Map<string, number>, name: string, count: number) =>
  hosts.set(name, (hosts.get(name) ?? 0) + count);

export function countEvent<Key>(tally: Tally<Key>, time: number) {
  tally.events += 1;
  tally.firstEvent = Math.min(tally.firstEvent, time);
  tally.lastEvent = Math.max(tally.lastEvent, time);
}

export function countMatch<Key>(tally: Tally<Key>, key: Key, time: number, host?: string) {
  tally.matches += 1;
  if (host) addTo(tally.hosts, host, 1);
  keepBest(tally.newest, NEWEST, { key, time, met: 0 });
}

export const countMiss = <Key>(tally: Tally<Key>, miss: Shown<Key>) =>
  keepBest(tally.nearest, NEAREST, miss);

export function mergeTally<Key>(tally: Tally<Key>, part: Tally<Key>) {
  for (const count of ['events', 'read', 'matches', 'unknown'] as const)
    tally[count] += part[count];
  tally.firstEvent = Math.min(tally.firstEvent, part.firstEvent);
  tally.lastEvent = Math.max(tally.lastEvent, part.lastEvent);
  for (const name of part.present) tally.present.add(name);
  for (const [name, count] of part.hosts) addTo(tally.hosts, name, count);
  for (const each of part.newest) keepBest(tally.newest, NEWEST, each);
  for (const each of part.nearest) countMiss(tally, each);
}
