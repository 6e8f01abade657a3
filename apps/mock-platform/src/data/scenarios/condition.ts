import type { Rule } from './rule';

/**
 * Objects match when the wanted fields do, and lists when they hold the wanted items.
 * Text and numbers match by their spelling.
 */
export function fits(wanted: unknown, actual: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) {
    if (Array.isArray(actual)) return actual.some((each) => fits(wanted, each));
    return wanted === actual || (typeof actual !== 'object' && String(wanted) === String(actual));
  }
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(wanted)) {
    return Array.isArray(actual) && wanted.every((item) => actual.some((each) => fits(item, each)));
  }
  return Object.entries(wanted).every(([key, value]) => fits(value, Reflect.get(actual, key)));
}

/** A request's header names arrive in lower case. */
export function conditionOf({ when = {} }: Rule) {
  const headers = Object.entries(when.headers ?? {});
  return {
    ...when,
    headers: Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value])),
  };
}
