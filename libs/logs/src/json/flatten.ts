import { newFields, type Fields } from '../event';
import { checkDepth, isObject, type JsonObject } from './values';

/** False if JSON.parse has rounded one of the numbers. */
function addLeaves(fields: Fields, name: string, value: unknown, depth: number): boolean {
  checkDepth(depth);
  if (value === null) return true;
  if (Array.isArray(value)) {
    if (!value.some(isObject)) fields[name] = [fields[name] ?? []].flat();
    return !value.map((item) => addLeaves(fields, name, item, depth + 1)).includes(false);
  }
  if (isObject(value)) {
    const prefix = depth > 0 ? `${name}.` : '';
    return !Object.keys(value)
      .map((key) => addLeaves(fields, prefix + key, value[key], depth + 1))
      .includes(false);
  }
  const [earlier, text] = [fields[name], String(value)];
  if (Array.isArray(earlier)) earlier.push(text);
  else fields[name] = earlier === undefined ? text : [earlier, text];
  return typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

/** Every leaf under its dotted name, as text. `withLongIntegers` gives the record with those quoted. */
export function flatten(record: JsonObject, withLongIntegers: () => JsonObject): Fields {
  const fields = newFields();
  if (addLeaves(fields, '', record, 0)) return fields;
  const exact = newFields();
  addLeaves(exact, '', withLongIntegers(), 0);
  return exact;
}
