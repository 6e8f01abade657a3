import { and, not, type Filter } from '../filter/filter';
import type { FieldNames } from './field-names';
import { QUERY_LIMITS, QueryError } from './query-error';
import { anyTerm, comparisonTerm, valueTerm } from './terms';
import { tokenize, type FieldToken, type Token, type ValueToken } from './tokens';

const COMPARISONS = { '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' } as const;

/** `not` binds tightest, then `and`, which may be left out, then `or`. */
class Parser {
  #at = 0;
  #depth = 0;
  /** Set within `field:( … )`. */
  #field: FieldToken | undefined;

  constructor(
    private readonly tokens: Token[],
    private readonly names: FieldNames,
  ) {}

  whole(): Filter {
    const filter = this.tokens.length > 0 ? this.#any() : and([]);
    if (this.#next) throw new QueryError('strayBracket', this.#next);
    return filter;
  }

  get #next() {
    return this.tokens[this.#at];
  }

  #take(kind: Token['kind']) {
    if (this.#next?.kind !== kind) return false;
    this.#at += 1;
    return true;
  }

  #any(): Filter {
    const parts = [this.#all()];
    while (this.#take('or')) parts.push(this.#all());
    return anyTerm(parts);
  }

  #all(): Filter {
    const parts = [this.#term()];
    while (this.#next && this.#next.kind !== 'or' && this.#next.kind !== ')') {
      this.#take('and');
      parts.push(this.#term());
    }
    return and(parts);
  }

  #term(): Filter {
    const [before, token] = [this.tokens[this.#at - 1], this.#next];
    this.#at += 1;
    if (token?.kind === 'value') return this.#value(token);
    if (token?.kind === 'field') return this.#ofField(token);
    if (token?.kind === 'not') return this.#nested(token, () => not(this.#term()));
    if (token?.kind === '(') return this.#nested(token, () => this.#bracketed(token));
    if (before) throw new QueryError('noTerm', before);
    throw new QueryError(token?.kind === ')' ? 'strayBracket' : 'noLeftTerm', token as Token);
  }

  #nested(opener: Token, read: () => Filter) {
    this.#depth += 1;
    if (this.#depth > QUERY_LIMITS.nesting) throw new QueryError('tooDeep', opener);
    const filter = read();
    this.#depth -= 1;
    return filter;
  }

  #bracketed(opener: Token) {
    const filter = this.#any();
    if (!this.#take(')')) throw new QueryError('openBracket', opener);
    return filter;
  }

  #ofField(field: FieldToken) {
    if (this.#field) throw new QueryError('fieldInValues', field);
    this.names.resolve(field.name, field.written);
    const kind = this.#next?.kind;
    if (kind !== 'value' && kind !== '(') throw new QueryError('noValue', field);
    this.#field = field;
    const filter = this.#term();
    this.#field = undefined;
    return field.operator === '!=' ? not(filter) : filter;
  }

  #value(token: ValueToken) {
    if (!this.#field) return valueTerm(null, token);
    const { name, operator } = this.#field;
    const term = (field: string) =>
      operator === ':' || operator === '!='
        ? valueTerm(field, token)
        : comparisonTerm(field, COMPARISONS[operator], token);
    return anyTerm(this.names.resolve(name).map(term));
  }
}

/** An empty query matches everything. Throws a `QueryError`, which says where the fault is. */
export function parseQuery(query: string, names: FieldNames): Filter {
  const start = QUERY_LIMITS.characters;
  if (query.length > start) throw new QueryError('tooLong', { text: query.slice(start), start });
  return new Parser(tokenize(query, names), names).whole();
}
