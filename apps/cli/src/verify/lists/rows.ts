import type { JsonSchema } from '@parapet/api-contract/json-schema';
import { responseSchema, type Operation } from '@parapet/api-contract/operations';
import { resolved } from '../inputs';
import { quote } from '../judge';
import { isRow, type Row } from '../samples';

const ID_FIELDS = ['id', 'eventId', 'identifier'];

const fieldsOf = (schema: JsonSchema): Record<string, JsonSchema> => {
  const { properties, allOf = [] } = resolved(schema);
  return Object.assign({}, ...allOf.map(fieldsOf), properties);
};

export const answerFields = (operation: Operation) =>
  fieldsOf(responseSchema(operation, 200) ?? {});

/** A list is any operation that answers with `items`. */
export const isList = (operation: Operation) => 'items' in answerFields(operation);

export const rowFields = (operation: Operation) =>
  fieldsOf(resolved(answerFields(operation).items ?? {}).items ?? {});

export const rowsOf = (body: unknown): Row[] =>
  isRow(body) && Array.isArray(body.items) ? body.items.filter(isRow) : [];

export const idOf = (row: Row) => ID_FIELDS.map((field) => row[field]).find((id) => id != null);

/** Tells a row from the others. Objects of two kinds may share an id, and some rows have none. */
export const keyOf = (row: Row) =>
  JSON.stringify(idOf(row) === undefined ? row : [row.kind ?? row.assetType, idOf(row)]);

export const labelOf = (row: Row) => quote(idOf(row) ?? row.name ?? row);

/** The value at a path such as `owner.id`. A blank one is `undefined`. */
export function valueAt(row: Row, path: string): unknown {
  const value = path.split('.').reduce<unknown>((inner, field) => Object(inner)[field], row);
  return value === null || value === '' ? undefined : value;
}

export const rowCount = (count: number) => `${count} ${count === 1 ? 'row' : 'rows'}`;
