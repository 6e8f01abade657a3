import type { FieldNames } from '@parapet/detection/query/field-names';
import { parseQuery } from '@parapet/detection/query/parse';
import { QueryError } from '@parapet/detection/query/query-error';

/** The platform decides, and says why in English. Reading the query again gives the place. */
export function faultIn(query: string, names: FieldNames) {
  try {
    parseQuery(query, names);
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}
