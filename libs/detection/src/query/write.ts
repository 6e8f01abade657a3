import { FieldNames } from './field-names';
import { QueryError } from './query-error';
import { tokenize } from './tokens';

const exactly = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** A value as a query has it, in the lightest quotes that give nothing in it a special meaning. */
export function valueText(value: string) {
  if (/^[\w.@$-]+$/.test(value) && !/^(and|or|not)$/i.test(value)) return value;
  return /["*[({]|\\[\\:]|\\$|^hxxp|^[\s\da-f:.]+(\/\d+)?\s*$/i.test(value)
    ? exactly(value)
    : `"${value}"`;
}

export const fieldText = (name: string) => (/^[@a-z_][\w.@-]+$/i.test(name) ? name : exactly(name));

/** Finds the events in which a field has this value; with no value, those that lack the field. */
export const termText = (field: string, value: string | null) =>
  value === null ? `not ${fieldText(field)}:*` : `${fieldText(field)}:${valueText(value)}`;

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
