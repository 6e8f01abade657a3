import type { Pattern, Position } from './pattern';

export type Comparison = 'eq' | 'lt' | 'lte' | 'gt' | 'gte';

export type TimePart = 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

/** Holds when any value of the field passes. A null field stands for every field of the event. */
export type ValueTest = { field: string | null } & (
  | { kind: 'text'; patterns: Pattern[]; cased?: true }
  | { kind: 'regex'; source: string; flags: string }
  // The number is text, so that 64 bits stay exact in JSON.
  | { kind: 'number'; comparison: Comparison; value: string; part?: TimePart }
  | { kind: 'cidr'; networks: string[] }
  | { kind: 'exists' }
);

/** Compares a field with another field of the same event. */
export interface ReferenceTest {
  kind: 'reference';
  field: string;
  other: string;
  position: Position;
  cased?: true;
}

export type Test = ValueTest | ReferenceTest;

/** The one tree that every way of asking about events becomes. It is plain JSON. */
export type Filter =
  { kind: 'and'; of: Filter[] } | { kind: 'or'; of: Filter[] } | { kind: 'not'; of: Filter } | Test;

function joined(kind: 'and' | 'or', filters: Filter[]): Filter {
  const of = filters.flatMap((filter) => (filter.kind === kind ? filter.of : [filter]));
  return of.length === 1 && of[0] ? of[0] : { kind, of };
}

export const and = (filters: Filter[]): Filter => joined('and', filters);

export const or = (filters: Filter[]): Filter => joined('or', filters);

export const not = (filter: Filter): Filter =>
  filter.kind === 'not' ? filter.of : { kind: 'not', of: filter };

export function testsOf(filter: Filter): Test[] {
  if (filter.kind === 'and' || filter.kind === 'or') return filter.of.flatMap(testsOf);
  return filter.kind === 'not' ? testsOf(filter.of) : [filter];
}

export const fieldsOf = (test: Test): (string | null)[] =>
  test.kind === 'reference' ? [test.field, test.other] : [test.field];
