import type { Schemas } from '@parapet/api-contract';

type Line = Schemas['AlertEvent'];
type Kind = Schemas['ObjectKind'];

const MOST_LISTED = 200;
const NAMED = 'named';

const ACTIVITY: [Schemas['ActivityCount']['kind'], RegExp][] = [
  ['logons', /^Security (?:462[45]|4634|4648|476[89]|477[16])$/],
  ['processes', /^(?:Sysmon 1|Security 4688)$/],
  ['connections', /^(?:Sysmon (?:3|22)|Security 5156)$/],
  ['files', /^Sysmon (?:2|11|15|23)$/],
  ['registry', /^Sysmon 1[234]$/],
];

/** Which kinds of object have the tie, what it lists, and from which logs. */
type Tie<Relation> = [relation: Relation, of: Kind[], lists: Kind, logs: RegExp];

const TIES: Tie<Schemas['ObjectTie']['relation']>[] = [
  ['users', ['host'], 'user', /^/],
  ['hosts', ['user', 'process', 'file', 'ip', 'domain', 'url'], 'host', /^/],
];

const ACTIVITY_TIES: Tie<Schemas['ActivityTie']['relation']>[] = [
  ['signedInTo', ['user'], 'host', /^Security 4624$/],
  ['signedInFrom', ['user'], 'ip', /^Security 4624$/],
  ['refusedAt', ['user'], 'host', /^Security 4625$/],
  ['reachedBy', ['ip', 'domain', 'url'], 'host', /^Sysmon (?:3|22)$/],
  ['ranOn', ['file'], 'host', /^(?:Sysmon 1|Security 4688)$/],
];

/** The counts over an object's events, which come the newest first, and the events behind each. */
export function activityOf(kind: Kind, events: Line[]) {
  const parts = new Map([[NAMED, events]]);
  const from = (logs: RegExp) => events.filter(({ log = '' }) => logs.test(log));

  function sightings(relation: string, lists: Kind, lines: Line[]) {
    const seen = new Map<string, Schemas['Sighting']>();
    for (const line of lines) {
      for (const object of line.objects.filter((each) => each.kind === lists)) {
        const part = `${relation}:${object.id}`;
        const own = parts.get(part) ?? [];
        parts.set(part, own);
        const eventCount = own.push(line);
        const lastSeen = seen.get(part)?.lastSeen ?? line.time;
        seen.set(part, { object, firstSeen: line.time, lastSeen, eventCount, part });
      }
    }
    return [...seen.values()];
  }
  const read = <Relation extends string>(ties: Tie<Relation>[]) =>
    ties.flatMap(([relation, of, lists, logs]) => {
      const all = of.includes(kind) ? sightings(relation, lists, from(logs)) : [];
      return all.length > 0
        ? { relation, items: all.slice(0, MOST_LISTED), total: all.length }
        : [];
    });

  const activity = ACTIVITY.flatMap(([part, logs]) => {
    const own = from(logs);
    parts.set(part, own);
    return own.length > 0 ? { kind: part, eventCount: own.length, part } : [];
  });
  const counts = { part: NAMED, activity, ties: read(TIES), activityTies: read(ACTIVITY_TIES) };
  return { counts, parts };
}
