import { refuse } from '@parapet/platform-server/causes';

const MOST_RECORDS = 500;

/** The trimmed name for a record, if none of the others has it and there is room for one more. */
export function claimName(
  text: string,
  others: readonly { name: string }[],
  what: string,
  field = 'name',
) {
  const name = text.trim();
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw refuse(`The ${what} "${name}" already exists.`, { reason: 'taken', field, value: name });
  }
  if (others.length >= MOST_RECORDS) {
    throw refuse(`There is no room for another ${what}: the limit is ${MOST_RECORDS}.`, {
      reason: 'full',
      limit: MOST_RECORDS,
    });
  }
  return name;
}
