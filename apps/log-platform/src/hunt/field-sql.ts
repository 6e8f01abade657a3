import { MILLISECONDS, TIMESTAMP } from '@parapet/detection/query/field-names';
import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { column, q, Query } from '../objects/query';
import { valuesOfJson } from '../workspace/macros';
import { quoted } from '../workspace/sql';
import { SEPARATOR } from './words';

const SINGLE = new Map<string, Query>([
  [TIMESTAMP, q`time`],
  [MILLISECONDS, q`ts::VARCHAR`],
  ...COMMON_FIELDS.map((name) => [name, column(name)] as const),
]);
const LISTS = new Set<string>(COMMON_LISTS);

/** A field that has a column of its own with one text in it. */
export const singleValue = (field: string | null) =>
  field === null ? undefined : SINGLE.get(field);

export const isOwnField = (field: string) => !SINGLE.has(field) && !LISTS.has(field);

function ownValues(field: string) {
  const pointer = `/${field.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const json = q`json_extract(fields, ${pointer})`;
  const values = new Query(valuesOfJson(json.text), json.params);
  // Most events lack any one field, and finding its name is far quicker than parsing them.
  const isPlain = /^[\w .@-]+$/.test(field);
  return isPlain ? q`CASE WHEN contains(fields, ${`"${field}":`}) THEN ${values} END` : values;
}

/** The values of any field as a list, or with no field, all of the event's. Null if it has none. */
export function valueList(field: string | null) {
  if (field === null) return new Query(`string_split(words, ${quoted(SEPARATOR)})[2:-2]`);
  const single = singleValue(field);
  if (single) return q`CASE WHEN ${single} IS NOT NULL THEN [${single}] END`;
  return isOwnField(field) ? ownValues(field) : column(field);
}
