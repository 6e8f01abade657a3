import type { Fields } from '../event';
import type { FieldMap } from '../sources/field';
import { referenceMatches } from '../values/reference';
import { valueMatches } from '../values/value-test';
import type { Filter, Test } from './filter';

/** Undefined is "unknown": the answer hangs on a field that the source does not supply. */
export type Truth = boolean | undefined;

/** The meaning of a filter. Every faster way of answering must agree with it. */
export function evaluate(filter: Filter, fields: Fields, map: FieldMap): Truth {
  if (filter.kind === 'not') {
    const truth = evaluate(filter.of, fields, map);
    return truth === undefined ? undefined : !truth;
  }
  if (filter.kind !== 'and' && filter.kind !== 'or') return evaluateTest(filter, fields, map);

  const decisive = filter.kind === 'or';
  let result: Truth = !decisive;
  for (const part of filter.of) {
    const truth = evaluate(part, fields, map);
    if (truth === decisive) return decisive;
    if (truth === undefined) result = undefined;
  }
  return result;
}

function evaluateTest(test: Test, fields: Fields, map: FieldMap): Truth {
  const field = map(test.field);
  const value = field.read(fields);
  if (value === undefined && field.supply !== 'regular') return undefined;
  if (test.kind !== 'reference') return value !== undefined && valueMatches(test, value);

  const otherField = map(test.other);
  const other = otherField.read(fields);
  if (other === undefined && otherField.supply !== 'regular') return undefined;
  return value !== undefined && other !== undefined && referenceMatches(test, value, other);
}
