import { refuse } from '@parapet/platform-server/causes';

export const LONGEST_NAME = 64;
/** A colon marks the audit log's actors that are not people. */
export const NOT_IN_A_NAME = /[\p{C}:]/gu;

export const tidyName = (text: string) => text.normalize('NFKC').trim().replace(/\s+/g, ' ');

export const nameKey = (text: string) => tidyName(text).toLowerCase();

export const named = <Row extends { name: string }>(rows: readonly Row[], name: string) =>
  rows.find((row) => nameKey(row.name) === nameKey(name));

/** The tidied name, if it will do and none of the others has it. */
export function claimName(text: string, others: readonly { name: string }[], what: string) {
  const [name, field] = [tidyName(text), 'name'];
  if (!name) throw refuse(`The ${what} needs a name.`, { reason: 'required', field });
  if (name.length > LONGEST_NAME) {
    const message = `A name can have at most ${LONGEST_NAME} characters.`;
    throw refuse(message, { reason: 'tooLong', field, limit: LONGEST_NAME });
  }
  if (name.search(NOT_IN_A_NAME) >= 0) {
    const message = 'A name cannot hold a colon or an invisible character.';
    throw refuse(message, { reason: 'notName', field });
  }
  if (named(others, name)) {
    throw refuse(`The ${what} "${name}" already exists.`, { reason: 'taken', field, value: name });
  }
  return name;
}
