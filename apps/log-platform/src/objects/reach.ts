// A condition's reach is a filter that holds for at least the events of which it is true. It is how
// a store that cannot run SQL knows which events to bring. Too wide a reach only costs time.

import { and, not, or, type Filter } from '@parapet/detection/filter/filter';
import {
  ANY_CHARACTER,
  placed,
  type Pattern,
  type Position,
} from '@parapet/detection/filter/pattern';
import { MILLISECONDS } from '@parapet/detection/query/field-names';
import type { CommonField, CommonList } from '@parapet/logs/common-fields';

export type Field = CommonField | CommonList;

export const EVERY_EVENT = and([]);

export const has = (field: Field): Filter => ({ kind: 'exists', field });
export const lacks = (field: Field) => not(has(field));

/** In any case. */
export const is = (field: Field, values: readonly (string | undefined)[]): Filter => ({
  kind: 'text',
  field,
  patterns: values.flatMap((value) => (value === undefined ? [] : [[value]])),
});

/** `lower` in SQL and the matcher's folding differ on the dotted İ and on letters past U+FFFF. */
const loosely = (text: string): Pattern =>
  text
    .split(/([iIİ\u{10000}-\u{10ffff}])/u)
    .flatMap((part, at) => (at % 2 === 1 ? ANY_CHARACTER : part || []));

/** For a test on `lower` of a field, or with no field, of any value. */
export const lowered = (field: Field | null, texts: readonly string[], at: Position): Filter => ({
  kind: 'text',
  field,
  patterns: texts.map((text) => placed(loosely(text), at)),
});

/** Some value holds one of these folded texts. */
export const holding = (texts: readonly string[]): Filter => ({
  kind: 'text',
  field: null,
  patterns: texts.map((text) => placed([text], 'anywhere')),
});

/** From the first millisecond up to, but not with, the second. */
export function inTime(from: number | undefined, until: number | undefined) {
  const bound = (comparison: 'gte' | 'lt', ts: number | undefined): Filter[] =>
    ts === undefined ? [] : [{ kind: 'number', field: MILLISECONDS, comparison, value: `${ts}` }];
  return and([...bound('gte', from), ...bound('lt', until)]);
}

/** The events with these values of `host.name`, where '' stands for none. */
export const onHosts = (names: readonly string[]) =>
  or([is('host.name', names), ...(names.includes('') ? [lacks('host.name')] : [])]);
