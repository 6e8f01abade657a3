import { hash } from 'node:crypto';
import { HttpError } from './errors';

const CHANGED_MEANWHILE = 409001;

const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for equal JSON values, whatever the order of their keys. */
export const digestOf = (value: unknown) => hash('sha256', JSON.stringify([value], inKeyOrder));

/** Taken from the content, so nothing is stored and it outlives a restart. */
export const versionOf = (state: unknown) => digestOf(state).slice(0, 16);

/** Throws the 409 when a write was begun on another state. A write without a version passes. */
export function requireVersion(seen: string | undefined, state: unknown, what: string) {
  if (seen === undefined || seen === versionOf(state)) return;
  const message = `${what} is no longer at version ${seen}: someone else changed it.`;
  throw new HttpError(409, CHANGED_MEANWHILE, message);
}
