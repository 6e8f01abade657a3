import { and, not, or, type Filter } from '../filter/filter';
import { LIMITS } from '../limits';
import { compileWildcard } from '../values/wildcard';
import { parsePattern } from './modifiers/escapes';
import { quoted, RuleError } from './rule-error';

/** The selections of a rule. `use` is called once for each time that a condition takes one in. */
export interface Selections {
  names: string[];
  use(name: string): Filter | undefined;
}

const RESERVED = ['and', 'or', 'of', ')'];

const at = (word?: string) => (word === undefined ? ['condition'] : ['condition', word]);

export function parseCondition(text: string, selections: Selections): Filter {
  if (text.includes('|')) {
    throw new RuleError('aggregations after "|" in a condition are not supported', at('|'));
  }
  return new ConditionParser(text.match(/[()]|[^\s()]+/g) ?? [], selections).whole();
}

/** From least to most binding: or, and, not, "of", brackets. */
class ConditionParser {
  private index = 0;

  constructor(
    private readonly tokens: string[],
    private readonly selections: Selections,
  ) {}

  whole(): Filter {
    const filter = this.alternatives(0);
    if (this.index < this.tokens.length) throw this.unexpected();
    return filter;
  }

  private alternatives(depth: number): Filter {
    const parts = [this.conjunction(depth)];
    while (this.accept('or')) parts.push(this.conjunction(depth));
    return or(parts);
  }

  private conjunction(depth: number): Filter {
    const parts = [this.operand(depth)];
    while (this.accept('and')) parts.push(this.operand(depth));
    return and(parts);
  }

  private operand(depth: number): Filter {
    if (depth > LIMITS.nesting) {
      throw new RuleError(`the condition is nested more than ${LIMITS.nesting} levels deep`, at());
    }
    if (this.accept('not')) return not(this.operand(depth + 1));
    if (this.accept('(')) {
      const filter = this.alternatives(depth + 1);
      if (!this.accept(')')) throw this.unexpected();
      return filter;
    }
    const word = this.word();
    return this.accept('of') ? this.quantified(word, this.word()) : this.selection(word);
  }

  private quantified(quantifier: string, pattern: string): Filter {
    if (!/^(?:1|any|all)$/i.test(quantifier)) {
      throw new RuleError(
        `the condition has ${quoted(`${quantifier} of`)}; use "1 of" or "all of"`,
        at(quantifier),
      );
    }
    const fits = compileWildcard(parsePattern(pattern.toLowerCase() === 'them' ? '*' : pattern));
    const names = this.selections.names.filter(
      (name) => fits(name) && (!name.startsWith('_') || pattern.startsWith('_')),
    );
    if (names.length === 0) {
      throw new RuleError(`the condition's ${quoted(pattern)} matches no selection`, at(pattern));
    }
    const parts = names.map((name) => this.selection(name));
    return quantifier.toLowerCase() === 'all' ? and(parts) : or(parts);
  }

  private selection(name: string): Filter {
    const filter = this.selections.use(name);
    if (!filter)
      throw new RuleError(`the condition names ${quoted(name)}, which is no selection`, at(name));
    return filter;
  }

  private word(): string {
    const token = this.tokens[this.index];
    if (token === undefined || RESERVED.includes(token.toLowerCase())) throw this.unexpected();
    this.index += 1;
    return token;
  }

  private accept(keyword: string): boolean {
    const isNext = this.tokens[this.index]?.toLowerCase() === keyword;
    if (isNext) this.index += 1;
    return isNext;
  }

  private unexpected(): RuleError {
    const token = this.tokens[this.index];
    return new RuleError(
      token === undefined
        ? 'the condition ends too early'
        : `the condition has an unexpected ${quoted(token)}`,
      at(token),
    );
  }
}
