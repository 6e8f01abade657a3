import type { Types } from '@opensearch-project/opensearch';
import type { Filter, ValueTest } from '@parapet/detection/filter/filter';
import { placed, type Pattern } from '@parapet/detection/filter/pattern';
import { regexLiterals } from '@parapet/detection/prefilter/regex-literals';
import { MILLISECONDS, TIMESTAMP } from '@parapet/detection/query/field-names';
import { fold } from '@parapet/detection/values/fold';
import { COMMON_FIELDS } from '@parapet/logs/common-fields';
import { indexedName, LONGEST_TERM } from './document';
import {
  isExpressible,
  literal,
  networkExpressions,
  numberExpressions,
  patternExpressions,
  wholeBounds,
  widened,
} from './expressions';

export type Dsl = Types.Common_QueryDsl.QueryContainer;

/** Every event of `sure` answers the filter, and none outside `maybe`. The matcher judges the rest. */
export interface Bounds {
  sure: Dsl;
  maybe: Dsl;
}

const [ALL, NONE]: [Dsl, Dsl] = [{ match_all: {} }, { match_none: {} }];
export const all = (...filter: Dsl[]): Dsl => ({ bool: { filter } });
export const none = (query: Dsl): Dsl => ({ bool: { must_not: [query] } });
const some = (should: Dsl[]): Dsl =>
  should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : NONE;

const MOST_STATES = 1_000_000;
const fits = (terms: 'pairs' | 'pieces', value: string): Dsl => ({
  regexp: {
    [terms]: { value, flags: 'INTERVAL|INTERSECTION', max_determinized_states: MOST_STATES },
  },
});

function someValueFits(field: string | null, expressions: string[]) {
  const name = field === null ? '[^=]*' : literal(indexedName(field));
  return [...new Set(expressions)].map((each) => fits('pairs', `${name}\\=(${each})`));
}

export const isLong = (field: string | null): Dsl =>
  field === null ? { exists: { field: 'long' } } : { term: { long: indexedName(field) } };

function textBounds(field: string | null, patterns: Pattern[]): Bounds {
  const isWhole = (pattern: Pattern) =>
    field !== null && pattern.every((part) => typeof part === 'string');
  const pairs = patterns
    .filter(isWhole)
    .map((pattern) => `${indexedName(field ?? '')}=${fold(pattern.join(''))}`)
    .filter((pair) => pair.length <= LONGEST_TERM + 1);
  const open = patterns.filter((pattern) => !isWhole(pattern));
  const sure = some([
    ...(pairs.length > 0 ? [{ terms: { pairs } }] : []),
    ...someValueFits(field, patternExpressions(open.filter(isExpressible))),
  ]);
  const tooComplex = open.filter((pattern) => !isExpressible(pattern)).map(widened);
  // A short text that is a whole value cannot be a long one.
  const ofLong = patterns.filter((pattern) => !isWhole(pattern) || !isExpressible(pattern));
  const inPieces = patternExpressions(ofLong.map(widened)).map((each) => fits('pieces', each));
  const doubtful = someValueFits(field, patternExpressions(tooComplex));
  return { sure, maybe: some([sure, ...doubtful, all(isLong(field), some(inPieces))]) };
}

const SINGLE = new Set<string | null>(COMMON_FIELDS);

function hasValue(field: string | null) {
  if (field === null) return ALL;
  const short = SINGLE.has(field)
    ? { exists: { field: `common.${field}` } }
    : { prefix: { pairs: `${indexedName(field)}=` } };
  return some([short, isLong(field)]);
}

function byExpressions(field: string | null, parts: { sure: string[]; doubtful: string[] }[]) {
  const each = (kind: 'sure' | 'doubtful') =>
    someValueFits(
      field,
      parts.flatMap((part) => part[kind]),
    );
  const sure = some(each('sure'));
  return { sure, maybe: some([sure, ...each('doubtful'), isLong(field)]) };
}

const exactly = (query: Dsl): Bounds => ({ sure: query, maybe: query });

function timeBounds(test: ValueTest): Bounds {
  if (test.kind === 'exists') return exactly(ALL);
  if (test.kind !== 'number') return { sure: NONE, maybe: ALL };
  const [least, greatest] = wholeBounds(test.comparison, test.value);
  const gte = Math.max(least, Number.MIN_SAFE_INTEGER);
  return exactly({ range: { ts: { gte, lte: Math.min(greatest, Number.MAX_SAFE_INTEGER) } } });
}

function testBounds(test: ValueTest): Bounds {
  const { field } = test;
  if (field === MILLISECONDS || field === TIMESTAMP) return timeBounds(test);
  switch (test.kind) {
    case 'text':
      return textBounds(field, test.patterns);
    case 'regex': {
      const needed = regexLiterals(test.source)?.map((text) => placed([text], 'anywhere'));
      return { sure: NONE, maybe: needed ? textBounds(field, needed).maybe : hasValue(field) };
    }
    case 'number':
      return byExpressions(field, [numberExpressions(test.comparison, test.value)]);
    case 'cidr':
      return byExpressions(field, test.networks.map(networkExpressions));
    case 'exists':
      return exactly(hasValue(field));
  }
}

/** What only rules can say is refused, as it is by DuckDB. */
export function translate(filter: Filter): Bounds {
  if (filter.kind === 'not') {
    const { sure, maybe } = translate(filter.of);
    return { sure: none(maybe), maybe: none(sure) };
  }
  if (filter.kind === 'and' || filter.kind === 'or') {
    const parts = filter.of.map(translate);
    const join = (queries: Dsl[]) => (filter.kind === 'or' ? some(queries) : all(...queries));
    return { sure: join(parts.map(({ sure }) => sure)), maybe: join(parts.map((p) => p.maybe)) };
  }
  if (filter.kind === 'reference' || 'cased' in filter || 'part' in filter) {
    throw new Error('The store cannot compare two fields, heed case, or take part of a time.');
  }
  return testBounds(filter);
}
