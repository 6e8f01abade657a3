import type { Fields } from '../event';
import { evaluate } from '../filter/evaluate';
import type { Filter } from '../filter/filter';
import { fieldMap, gathered, own, type FieldMap } from '../sources/field';
import { MILLISECONDS, TIMESTAMP } from './field-names';

/** An event as a query sees it: its own fields, the common ones over them, and its time. */
export const searchable = (fields: Fields, timestamp: string, milliseconds: number): Fields => ({
  ...fields,
  [TIMESTAMP]: timestamp,
  [MILLISECONDS]: String(milliseconds),
});

const NAMED = fieldMap(own);
/** A bare `2026` would otherwise find a whole year. */
const ALL_BUT_TIME = gathered((fields) =>
  Object.keys(fields).filter((name) => name !== TIMESTAMP && name !== MILLISECONDS),
);
const QUERY_FIELDS: FieldMap = (name) => (name === null ? ALL_BUT_TIME : NAMED(name));

/** What a query means. A store must find exactly the events of which this is true. */
export const answersTo = (filter: Filter, event: Fields) =>
  evaluate(filter, event, QUERY_FIELDS) === true;
