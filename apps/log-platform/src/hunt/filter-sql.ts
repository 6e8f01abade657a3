import type { Comparison, Filter, ValueTest } from '@parapet/detection/filter/filter';
import { MILLISECONDS } from '@parapet/detection/query/field-names';
import { parseNumber } from '@parapet/detection/values/number';
import { anyOf, joined, q, type Query } from '../objects/query';
import { isOwnField, singleValue, valueList } from './field-sql';
import { inNetworks } from './network-sql';
import { someValueFits, valueFits } from './text-sql';

const OPERATORS: Record<Comparison, Query> = {
  eq: q`=`,
  lt: q`<`,
  lte: q`<=`,
  gt: q`>`,
  gte: q`>=`,
};

/** Whole numbers are compared as such, since a double rounds those of 64 bits. */
function compared(value: Query, comparison: Comparison, text: string) {
  const [bound, operator] = [parseNumber(text), OPERATORS[comparison]];
  const exactly =
    typeof bound === 'bigint'
      ? q`as_integer(trimmed(${value})) ${operator} TRY_CAST(${String(bound)} AS HUGEINT)`
      : q`NULL`;
  return q`coalesce(${exactly}, as_decimal(trimmed(${value})) ${operator} ${String(bound)}::DOUBLE)`;
}

function passes(value: Query, test: ValueTest): Query {
  switch (test.kind) {
    case 'text':
      return valueFits(value, test.patterns);
    case 'regex':
      return q`regexp_matches(${value}, ${test.flags ? `(?${test.flags})${test.source}` : test.source})`;
    case 'number':
      return compared(value, test.comparison, test.value);
    case 'cidr':
      return inNetworks(value, test.networks);
    case 'exists':
      return q`${value} IS NOT NULL`;
  }
}

function testSql(test: ValueTest) {
  if (test.kind === 'number' && test.field === MILLISECONDS) {
    return q`ts ${OPERATORS[test.comparison]} ${Number(test.value)}`;
  }
  const single = singleValue(test.field);
  if (single) return passes(single, test);
  const some = q`list_bool_or(list_transform(${valueList(test.field)}, lambda value: ${passes(q`value`, test)}))`;
  if (test.kind !== 'text') return some;
  if (test.field === null) return someValueFits(test.patterns);
  // An event's JSON is parsed only if the value is somewhere in it.
  return isOwnField(test.field) ? q`(${someValueFits(test.patterns)} AND ${some})` : some;
}

/** True of exactly the events that answer to the filter. What only rules can say is refused. */
export function filterSql(filter: Filter): Query {
  if (filter.kind === 'or') return anyOf(filter.of.map(filterSql));
  if (filter.kind === 'and') return q`(${joined([q`true`, ...filter.of.map(filterSql)], ' AND ')})`;
  // A test on a missing field is false, where SQL would make it unknown.
  if (filter.kind === 'not') return q`NOT coalesce(${filterSql(filter.of)}, false)`;
  if (filter.kind === 'reference' || 'cased' in filter || 'part' in filter) {
    throw new Error('The store cannot compare two fields, heed case, or take part of a time.');
  }
  return testSql(filter);
}
