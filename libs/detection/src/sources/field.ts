import type { Fields, FieldValue } from '../event';

/** How a name in a rule is found in the events of one log source. */
export interface Field {
  read(fields: Fields): FieldValue | undefined;
  /** The event's own fields that the value comes from. */
  origins(fields: Fields): string[];
  /**
   * What its absence means. A test on a missing `regular` field is false. On one that the source
   * supplies `sometimes` (by version or setting) or `never`, it is unknown.
   */
  supply: 'regular' | 'sometimes' | 'never';
}

/** Null asks for every field, as keywords do. The same name gives the same object. */
export type FieldMap = (name: string | null) => Field;

/** Names such as `constructor` find nothing in an event that does not have them. */
function valueOf(fields: Fields, name: string): FieldValue | undefined {
  const value = fields[name];
  return typeof value === 'string' || Array.isArray(value) ? value : undefined;
}

export function textOf(fields: Fields, name: string): string | undefined {
  const value = valueOf(fields, name);
  return typeof value === 'string' ? value : value?.[0];
}

export const own = (name: string): Field => ({
  read: (fields) => valueOf(fields, name),
  origins: (fields) => (valueOf(fields, name) === undefined ? [] : [name]),
  supply: 'regular',
});

export const firstOf = (preferred: Field, fallback: Field): Field => ({
  read: (fields) => preferred.read(fields) ?? fallback.read(fields),
  origins: (fields) =>
    (preferred.read(fields) === undefined ? fallback : preferred).origins(fields),
  supply: preferred.supply,
});

export const converted = (
  field: Field,
  convert: (value: FieldValue) => FieldValue | undefined,
): Field => ({
  ...field,
  read(fields) {
    const value = field.read(fields);
    return value === undefined ? undefined : convert(value);
  },
});

/** The values of all the fields that `select` names. */
export const gathered = (select: (fields: Fields) => string[]): Field => ({
  read(fields) {
    const values = select(fields).flatMap((name) => fields[name] ?? []);
    return values.length > 0 ? values : undefined;
  },
  origins: select,
  supply: 'regular',
});

export const EVERY_FIELD = gathered(Object.keys);

export function fieldMap(resolve: (name: string) => Field): FieldMap {
  const known = new Map<string, Field>();
  return (name) => {
    if (name === null) return EVERY_FIELD;
    let field = known.get(name);
    if (!field) known.set(name, (field = resolve(name)));
    return field;
  };
}

/** For a log whose fields rules name as they are. */
export const OWN_FIELDS = fieldMap(own);
