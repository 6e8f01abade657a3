import { ApiError } from '@parapet/api-contract';
import { FieldNames } from '@parapet/detection/query/field-names';
import { parseQuery } from '@parapet/detection/query/parse';
import { QueryError } from '@parapet/detection/query/query-error';

const BAD_QUERY = 400600;

export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === BAD_QUERY;

/** The platform decides, and says why in English. Reading the query again gives the place. */
export function faultIn(query: string, fields: readonly { name: string }[]) {
  try {
    parseQuery(query, new FieldNames(fields.map(({ name }) => name)));
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}
