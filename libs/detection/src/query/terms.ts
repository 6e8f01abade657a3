import { and, or, type Comparison, type Filter } from '../filter/filter';
import { ANY_TEXT, placed, type Pattern } from '../filter/pattern';
import { Budget } from '../sigma/budget';
import { regexTest } from '../sigma/modifiers/re';
import { RuleError } from '../sigma/rule-error';
import { parseNetwork } from '../values/network';
import { parseNumber } from '../values/number';
import { MILLISECONDS, TIMESTAMP } from './field-names';
import { parseInstant } from './instant';
import { QueryError } from './query-error';
import type { ValueToken } from './tokens';

/** The text as typed, and as it was probably meant: with Kibana's escapes undone, and refanged. */
export function readings(text: string) {
  const isEscaped = /^(?:[^\\]|\\[\\:])+$/.test(text) && /[^\\]\\[\\:]/.test(text);
  const unescaped = isEscaped ? text.replace(/\\(.)/g, '$1') : text;
  const refanged = text.replace(/[[({]([.@:]|:\/\/)[\])}]/g, '$1').replace(/^hxxp/i, 'http');
  return [...new Set([text, unescaped, refanged])];
}

const withWildcards = (text: string): Pattern =>
  text
    .split(/(\*)+/)
    .filter(Boolean)
    .map((part) => (part === '*' ? ANY_TEXT : part));

function regexTerm(field: string | null, token: ValueToken) {
  if (field === null && /\(\?[a-zA-Z]*-/.test(token.value)) {
    throw new QueryError('badRegex', token, 'flags can be turned off only after a field');
  }
  try {
    return regexTest(field, token.value, ['i', 's'], new Budget());
  } catch (error) {
    throw error instanceof RuleError ? new QueryError('badRegex', token, error.message) : error;
  }
}

/** A range, or an IPv6 address, which has many spellings. */
function networkTerms(field: string | null, token: ValueToken, text: string): Filter[] {
  const isRange = /^(?:\d+(?:\.\d+){3}|[\da-f]*:[\da-f.]*:[\da-f:.]*)\/\d+$/i.test(text);
  if (!parseNetwork(text)) {
    if (isRange && field !== null) throw new QueryError('notNetwork', token);
    return [];
  }
  return isRange || text.includes(':') ? [{ kind: 'cidr', field, networks: [text] }] : [];
}

/** A value must be a field's whole value. With no field, it may be any part of any value. */
export function valueTerm(field: string | null, token: ValueToken): Filter {
  if (token.style === 'regex') return regexTerm(field, token);
  const isExact = token.style === 'exact';
  if (!isExact && token.value === '*') return field === null ? and([]) : { kind: 'exists', field };
  const texts = isExact ? [token.value] : readings(token.value);
  const patterns = texts
    .map((text): Pattern => (isExact ? [text] : withWildcards(text)))
    .map((pattern) => placed(pattern, field === null ? 'anywhere' : 'whole'));
  const networks = isExact ? [] : texts.flatMap((text) => networkTerms(field, token, text));
  return or([{ kind: 'text', field, patterns }, ...networks]);
}

export function comparisonTerm(field: string, comparison: Comparison, token: ValueToken): Filter {
  if (field === TIMESTAMP) {
    const instant = parseInstant(token.value);
    if (instant === undefined) throw new QueryError('notTime', token);
    return { kind: 'number', field: MILLISECONDS, comparison, value: String(instant) };
  }
  if (parseNumber(token.value) === undefined) throw new QueryError('notNumber', token);
  return { kind: 'number', field, comparison, value: token.value.trim() };
}

/** As `or`, but one field's texts become one test, which a store answers in one pass. */
export function anyTerm(filters: Filter[]): Filter {
  const patterns = new Map<string | null, Pattern[]>();
  const others = filters
    .flatMap((filter) => (filter.kind === 'or' ? filter.of : [filter]))
    .filter((filter) => {
      if (filter.kind !== 'text') return true;
      patterns.set(filter.field, [...(patterns.get(filter.field) ?? []), ...filter.patterns]);
      return false;
    });
  const texts = [...patterns].map(([field, patterns]): Filter => ({
    kind: 'text',
    field,
    patterns,
  }));
  return or([...texts, ...others]);
}
