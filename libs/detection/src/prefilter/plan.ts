import type { Fields } from '../event';
import { evaluate } from '../filter/evaluate';
import type { Filter, Test, ValueTest } from '../filter/filter';
import type { Field, FieldMap } from '../sources/field';
import { valueMatches } from '../values/value-test';
import { literalsOf, strength, type Literal } from './literals';

/** What the scan found of a test's literals: none, one that hints, or one that proves it. */
export const HINTED = 1;
export const PROVED = 2;

/** A test that the scan can rule out. */
export interface Probe {
  index: number;
  field: Field;
  literals: Literal[];
}

/** Probes of which one must be found. */
export interface Clause {
  probes: Probe[];
  strength: number;
}

export interface Plan {
  /** Whether the filter has the wanted truth, given what the scan found of each probe. */
  holds(fields: Fields, findings: Uint8Array): boolean;
  /** All of these must be met before it can hold. The strongest come first. */
  clauses: Clause[];
  isSlow: boolean;
}

/** A rule's clauses are the bits of one byte. */
const MOST_CLAUSES = 8;

/**
 * Pushes `not` down to the tests. Only true fires, so from there on unknown is as good as false.
 * Adds the probes that the plan relies on to `probes`.
 */
export function plan(filter: Filter, wanted: boolean, map: FieldMap, probes: Probe[]): Plan {
  if (filter.kind === 'not') return plan(filter.of, !wanted, map, probes);
  if (filter.kind !== 'and' && filter.kind !== 'or') return planTest(filter, wanted, map, probes);
  const parts = filter.of
    .map((part) => plan(part, wanted, map, probes))
    .sort((a, b) => Number(a.isSlow) - Number(b.isSlow));
  const needsAll = (filter.kind === 'and') === wanted;
  const checks = parts.map((part) => part.holds);
  return {
    holds(fields, findings) {
      for (const holds of checks) if (holds(fields, findings) !== needsAll) return !needsAll;
      return needsAll;
    },
    clauses: needsAll ? clausesOfAll(parts) : clausesOfAny(parts),
    isSlow: parts.some((part) => part.isSlow),
  };
}

const clausesOfAll = (parts: Plan[]): Clause[] =>
  parts
    .flatMap((part) => part.clauses)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_CLAUSES);

/** Whichever part holds meets all of its own clauses, so one from each part makes a clause. */
function clausesOfAny(parts: Plan[]): Clause[] {
  if (parts.some((part) => part.clauses.length === 0)) return [];
  const count = parts.reduce((most, part) => Math.max(most, part.clauses.length), 0);
  return Array.from({ length: count }, (_, rank) => {
    const chosen = parts.flatMap(({ clauses }) => clauses[rank % clauses.length] ?? []);
    return {
      probes: chosen.flatMap((clause) => clause.probes),
      strength: chosen.reduce((least, clause) => Math.min(least, clause.strength), Infinity),
    };
  });
}

function planTest(test: Test, wanted: boolean, map: FieldMap, probes: Probe[]): Plan {
  const literals = test.kind === 'reference' ? undefined : literalsOf(test);
  if (!literals || test.kind === 'reference') {
    return { holds: (fields) => evaluate(test, fields, map) === wanted, clauses: [], isSlow: true };
  }
  const probe = { index: probes.length, field: map(test.field), literals };
  probes.push(probe);
  const weakest = literals.reduce((least, literal) => Math.min(least, strength(literal)), Infinity);
  return {
    holds: probeCheck(test, probe, wanted),
    clauses: wanted ? [{ probes: [probe], strength: weakest }] : [],
    isSlow: test.kind === 'regex',
  };
}

function probeCheck(test: ValueTest, { index, field }: Probe, wanted: boolean): Plan['holds'] {
  const needsPresence = !wanted && field.supply !== 'regular';
  return (fields, findings) => {
    const finding = findings[index] as number;
    if (finding >= PROVED) return wanted;
    if (finding !== HINTED && !needsPresence) return !wanted;
    const value = field.read(fields);
    if (value === undefined) return !wanted && !needsPresence;
    return (finding === HINTED && valueMatches(test, value)) === wanted;
  };
}
