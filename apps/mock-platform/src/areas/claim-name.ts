import { badRequest } from '@parapet/platform-server/errors';

const MOST_RECORDS = 500;

/** The trimmed name for a record, if none of the others has it and there is room for one more. */
export function claimName(text: string, others: readonly { name: string }[], what: string) {
  const name = text.trim();
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw badRequest(`The ${what} "${name}" already exists.`);
  }
  if (others.length >= MOST_RECORDS) {
    throw badRequest(`There is no room for another ${what}: the limit is ${MOST_RECORDS}.`);
  }
  return name;
}
