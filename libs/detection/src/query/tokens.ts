import type { FieldNames } from './field-names';
import { QueryError, type Span } from './query-error';
import { readQuoted } from './quotes';

export type Operator = ':' | '!=' | '<' | '<=' | '>' | '>=';

export interface ValueToken extends Span {
  kind: 'value';
  value: string;
  style: 'plain' | 'quoted' | 'exact' | 'regex';
}

export interface FieldToken extends Span {
  kind: 'field';
  name: string;
  /** Where the name stands, with any quotes. */
  written: Span;
  operator: Operator;
}

export type Token = ValueToken | FieldToken | (Span & { kind: '(' | ')' | 'and' | 'or' | 'not' });

const SPACE = /[\s\u200b]*/y;
const WORD = /(?:\(\.\)|[^\s\u200b()])+/y;
const REGEX = /\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^\\/[])+)\/i?(?=[\s)]|$)/sy;
const NAME = /[@\p{L}_][\p{L}\p{N}_.@-]*/uy;
/** Padding of Base64 is no operator, so `=` needs a space before it or a value right after it. */
const OPERATOR = /\s*(?::\s*)?[<>]=?|\s*!=|\s+==?|==?(?=[^\s=)])|\s*:/y;
/** Text that only looks like a field: a drive, a URL, `Type::Member`, an IPv6 or MAC address. */
const NO_FIELD = /(?:[a-z]|hk[a-z]+):[\\/]|[a-z]+:\/\/|[\w.]+::[^:]|[\da-f]{1,4}:[\da-f]{0,4}:/iy;

const KEYWORDS = new Map<string, 'and' | 'or' | 'not'>([
  ['and', 'and'],
  ['&&', 'and'],
  ['or', 'or'],
  ['||', 'or'],
  ['not', 'not'],
]);

function matchAt(pattern: RegExp, query: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(query) ?? undefined;
}

function fieldAt(query: string, start: number, fields: FieldNames): FieldToken | undefined {
  const quoted = readQuoted(query, start);
  const name = quoted?.value ?? matchAt(NAME, query, start)?.[0];
  if (name === undefined) return undefined;
  const nameEnd = quoted?.end ?? start + name.length;
  const sign = matchAt(OPERATOR, query, nameEnd)?.[0];
  const isText = matchAt(NO_FIELD, query, start) && !(name.length > 1 && fields.has(name));
  if (sign === undefined || isText) return undefined;
  const operator = (/[<>]=?|!=/.exec(sign)?.[0] ?? ':') as Operator;
  const written = { text: query.slice(start, nameEnd), start };
  return { kind: 'field', text: written.text + sign, start, name, written, operator };
}

function valueAt(query: string, start: number): ValueToken {
  const quoted = readQuoted(query, start);
  if (quoted) {
    const style = quoted.exact ? 'exact' : 'quoted';
    return {
      kind: 'value',
      text: query.slice(start, quoted.end),
      start,
      value: quoted.value,
      style,
    };
  }
  const [regex, source] = matchAt(REGEX, query, start) ?? [];
  if (regex && source) return { kind: 'value', text: regex, start, value: source, style: 'regex' };
  const text = matchAt(WORD, query, start)?.[0] ?? '';
  return { kind: 'value', text, start, value: text, style: 'plain' };
}

function tokenAt(query: string, start: number, fields: FieldNames, before?: Token): Token {
  const first = query.charAt(start);
  if (first === '(' || first === ')') return { kind: first, text: first, start };
  const word = matchAt(WORD, query, start)?.[0] ?? '';
  if (before?.kind === 'field') {
    if (/^[[{]\S*\s+TO\s/.test(query.slice(start))) {
      throw new QueryError('range', { text: word, start });
    }
    if (before.start + before.text.length === start) return valueAt(query, start);
  }
  const keyword = KEYWORDS.get(word.toLowerCase());
  if (keyword) return { kind: keyword, text: word, start };
  // Before a field it excludes, as in Lucene. Anywhere else it is text, as in `-enc`.
  const excluded = /[-!]/.test(first) && /^.[@\w]/.test(word) && fieldAt(query, start + 1, fields);
  if (excluded && fields.has(excluded.name)) return { kind: 'not', text: first, start };
  return fieldAt(query, start, fields) ?? valueAt(query, start);
}

export function tokenize(query: string, fields: FieldNames): Token[] {
  const tokens: Token[] = [];
  const pastSpace = (at: number) => at + (matchAt(SPACE, query, at)?.[0].length ?? 0);
  for (let at = pastSpace(0); at < query.length;) {
    const token = tokenAt(query, at, fields, tokens.at(-1));
    tokens.push(token);
    at = pastSpace(at + token.text.length);
  }
  return tokens;
}
