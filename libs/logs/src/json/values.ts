import { LIMITS } from '../limits';
import { dataName, EventBuilder } from '../windows/fields';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Strings are matched too, so that digits inside them are passed over. */
export const quoteLongIntegers = (json: string) =>
  json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
  );

/** The value at a dotted name, whether the dots stand for nesting or are part of a key. */
export function valueAt(object: JsonObject, name: string): unknown {
  if (Object.hasOwn(object, name)) return object[name];
  const dot = name.indexOf('.');
  const inner = dot < 0 ? undefined : object[name.slice(0, dot)];
  return isObject(inner) ? valueAt(inner, name.slice(dot + 1)) : undefined;
}

export function checkDepth(depth: number) {
  if (depth > LIMITS.nesting) throw new Error(`it nests deeper than ${LIMITS.nesting}`);
}

export class JsonEvent extends EventBuilder {
  /** JSON.parse has rounded one of the numbers. */
  rounded = false;

  /** Empty for anything but a string, number or boolean. */
  text(value: unknown): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'boolean') return `${value}`;
    if (typeof value !== 'number') return '';
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) this.rounded = true;
    return `${value}`;
  }

  /** Adds every leaf under its own name. */
  leaves(name: string, value: unknown, depth = 0) {
    checkDepth(depth);
    if (Array.isArray(value)) for (const item of value) this.leaves(name, item, depth + 1);
    else if (isObject(value)) for (const key in value) this.leaves(key, value[key], depth + 1);
    else if (name === 'Data') this.unnamed(this.text(value));
    else this.data(dataName(name), this.text(value));
  }
}
