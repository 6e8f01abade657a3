import { FieldNames } from './field-names';
import { QueryError } from './query-error';
import { tokenize } from './tokens';

/** Escaped, it stays within the limit on a regular expression. */
const LONGEST_PART = 900;
/** One less than the length at which a platform cuts the values in a row. */
const LONGEST_VALUE = 1999;

const exactly = (text: string) => `'${text.replaceAll("'", "''")}'`;

const escaped = (text: string) =>
  text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');

/** A value as a query has it, in the lightest quotes that give nothing in it a special meaning. */
export function valueText(value: string) {
  if (/^[\w.@$-]+$/.test(value) && !/^(and|or|not)$/i.test(value)) return value;
  return /["*[({]|\\[\\:]|\\$|^hxxp|^[\s\da-f:.]+(\/\d+)?\s*$/i.test(value)
    ? exactly(value)
    : `"${value}"`;
}

export const fieldText = (name: string) => (/^[@a-z_][\w.@-]+$/i.test(name) ? name : exactly(name));

/**
 * Finds the events in which a field has this value; with no value, those that lack the field. A value
 * too long for a query is known by its start.
 */
export function termText(field: string, value: string | null) {
  if (value === null) return `not ${fieldText(field)}:*`;
  if (value.length > LONGEST_VALUE) return partTermText(field, value, 'start');
  // A text input would drop the line breaks.
  if (/[\r\n]/.test(value) && value.length <= LONGEST_PART)
    return `${fieldText(field)}:/^${escaped(value)}$/`;
  return `${fieldText(field)}:${valueText(value)}`;
}

/** Finds the values that start with this text, or hold it anywhere. */
export function partTermText(field: string, text: string, position: 'start' | 'anywhere') {
  const source = escaped(text.slice(0, LONGEST_PART));
  return `${fieldText(field)}:${text ? `/${position === 'start' ? '^' : ''}${source}/` : '*'}`;
}

export const negated = (term: string) => (term.startsWith('not ') ? term.slice(4) : `not ${term}`);

function hasLooseOr(query: string) {
  let depth = 0;
  try {
    return tokenize(query, new FieldNames([])).some(({ kind }) => {
      depth += Number(kind === '(') - Number(kind === ')');
      return kind === 'or' && depth === 0;
    });
  } catch (error) {
    if (error instanceof QueryError) return true;
    throw error;
  }
}

/** A query that finds what both `query` and the terms find. */
export function narrowed(query: string, ...terms: string[]) {
  const before = query.trim();
  if (before === '' || before === '*') return terms.join(' and ');
  return [hasLooseOr(before) ? `(${before})` : before, ...terms].join(' and ');
}
