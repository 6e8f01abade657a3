import { lackOfCorrelation } from './correlation/correlation';
import { fieldsOf, testsOf, type Filter, type Test } from './filter/filter';
import type { LogSource, Rule } from './rule';
import { findRoute, SOURCES, type EventKind } from './sources/routes';
import { serves, type Source } from './sources/source';
import { valueMatches } from './values/value-test';

export interface BlindSpot {
  /** The log or the field that is lacking. */
  needs: string;
  rules: number;
}

/** Gives what one of these rules lacks to fire on these kinds of event: nothing, if it can. */
export function lacksOn(rules: Rule[], seen: EventKind[]) {
  const eventIds = new Map<Source, Set<string>>();
  for (const kind of seen) {
    for (const source of findRoute(kind)) {
      eventIds.set(source, (eventIds.get(source) ?? new Set<string>()).add(kind.eventId));
    }
  }
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const lack = (rule: Rule | undefined): string | undefined =>
    rule?.correlation
      ? lackOfCorrelation(rule.correlation, (id) => lack(byId.get(id)))
      : rule && lackOf(rule, eventIds);
  return lack;
}

/** The rules that cannot fire on these kinds of event, each counted once; the largest gap first. */
export function blindSpots(rules: Rule[], seen: EventKind[]): BlindSpot[] {
  const lacks = lacksOn(rules, seen);
  const counts = new Map<string, number>();
  for (const rule of rules) {
    const needs = lacks(rule);
    if (needs) counts.set(needs, (counts.get(needs) ?? 0) + 1);
  }
  return [...counts]
    .map(([needs, count]) => ({ needs, rules: count }))
    .sort((a, b) => b.rules - a.rules || a.needs.localeCompare(b.needs, 'en'));
}

/** Whether any log that Parapet reads answers to a log source. */
export const isReadable = (logSource: LogSource) =>
  SOURCES.some((source) => serves(source, logSource));

function lackOf({ logSource, filter }: Rule, seen: Map<Source, Set<string>>): string | undefined {
  const sources = SOURCES.filter((source) => serves(source, logSource));
  const present = sources.filter((source) => seen.has(source));
  const mayFireOn = (source: Source) =>
    [...(seen.get(source) ?? [])].some((id) => !obstacle(filter, true, source, id));
  if (present.some(mayFireOn)) return undefined;

  const [source] = present;
  if (!source)
    return [...new Set(sources.map(({ label }) => label))].join(' or ') || logSourceName(logSource);
  const field = obstacle(filter, true, source);
  if (field) return `the field ${field}, which ${source.label} lacks`;
  const wanted = eventIdsIn(filter).filter((id) => !obstacle(filter, true, source, id));
  return wanted.length > 0
    ? `${source.label.replace(/ [\d, ]+$/, '')} ${wanted.join(', ')}`
    : `other events of ${source.label}`;
}

export const logSourceName = ({ product, category, service }: LogSource) =>
  [product, category, service].filter(Boolean).join(' ');

/** A field that keeps the filter from ever being `wanted`, on any event or on those with this id. */
function obstacle(
  filter: Filter,
  wanted: boolean,
  source: Source,
  id?: string,
): string | undefined {
  if (filter.kind === 'not') return obstacle(filter.of, !wanted, source, id);
  if (filter.kind !== 'and' && filter.kind !== 'or')
    return testObstacle(filter, wanted, source, id);
  const needsAll = (filter.kind === 'and') === wanted;
  let first: string | undefined;
  for (const part of filter.of) {
    const found = obstacle(part, wanted, source, id);
    if (needsAll === (found !== undefined)) return found;
    first ??= found;
  }
  return first;
}

function testObstacle(test: Test, wanted: boolean, source: Source, id?: string) {
  if (id !== undefined && test.field === 'EventID' && test.kind !== 'reference') {
    return valueMatches(test, id) === wanted ? undefined : test.field;
  }
  return fieldsOf(test).find((name) => source.fields(name).supply === 'never') ?? undefined;
}

function eventIdsIn(filter: Filter): string[] {
  const ids = testsOf(filter)
    .flatMap((test) => (test.kind === 'text' && test.field === 'EventID' ? test.patterns : []))
    .flatMap((pattern) => (pattern.length === 1 ? pattern : []))
    .filter((part) => typeof part === 'string');
  return [...new Set(ids)].sort((a, b) => Number(a) - Number(b));
}
