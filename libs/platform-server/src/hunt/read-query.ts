import type { Schemas } from '@parapet/api-contract';
import { fieldsOf, testsOf } from '@parapet/detection/filter/filter';
import { FieldNames } from '@parapet/detection/query/field-names';
import { parseQuery } from '@parapet/detection/query/parse';
import { QueryError } from '@parapet/detection/query/query-error';
import { badRequest } from '../errors';

export type KnownFields = Schemas['EventFieldList']['fields'];

const BAD_QUERY = 400600;

const namesOf = (known: KnownFields) => new FieldNames(known.map(({ name }) => name));

/** A query's filter, and the fields in it that no log supplies. Throws the 400. */
export function readQuery(known: KnownFields, query = '', names = namesOf(known)) {
  try {
    const filter = parseQuery(query, names);
    const named = new Set(testsOf(filter).flatMap(fieldsOf));
    const absent = known.filter(({ name, occurs }) => !occurs && named.has(name));
    return { filter, absentFields: absent.map(({ name }) => name) };
  } catch (error) {
    throw error instanceof QueryError ? badRequest(error.message, BAD_QUERY) : error;
  }
}

/** For each name, the fields that it means. Throws the 400. */
export function readFieldNames(known: KnownFields, typed: string[]) {
  const names = namesOf(known);
  try {
    return typed.map((text) => names.resolve(text));
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const advice = error.detail ? ` Did you mean ${error.detail}?` : '';
    throw badRequest(`No event has a field "${error.span.text}".${advice}`, BAD_QUERY);
  }
}
