import { RE2JSSyntaxException } from 're2js';
import type { Test } from '../../filter/filter';
import { LIMITS } from '../../limits';
import { compileRegex } from '../../values/regex';
import type { Budget } from '../budget';
import { counted, quoted, RuleError } from '../rule-error';

export const REGEX_FLAGS = ['i', 'm', 's', 'ignorecase', 'multiline', 'dotall'];

const NEEDS_BACKTRACKING = /\(\?(?:<?[=!]|>)|\\[1-9k]|[*+?}]\+/;

function instructions(source: string, flags: string): number {
  try {
    return compileRegex(source, flags).programSize();
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    const cause = NEEDS_BACKTRACKING.test(source)
      ? 'look-around, back-references, atomic groups and possessive repeats are not supported'
      : error.getDescription();
    throw new RuleError(`the regular expression ${quoted(source)} is refused: ${cause}`, [source]);
  }
}

export function regexTest(
  field: string | null,
  source: string,
  modifiers: string[],
  budget: Budget,
): Test {
  const has = (...names: string[]) => names.some((name) => modifiers.includes(name));
  const flags = [
    has('i', 'ignorecase') ? 'i' : '',
    has('m', 'multiline') ? 'm' : '',
    has('s', 'dotall') ? 's' : '',
  ].join('');
  if (source.length > LIMITS.regexCharacters) {
    throw new RuleError(
      `a regular expression is longer than ${counted(LIMITS.regexCharacters)} characters`,
    );
  }
  const size = instructions(source, flags);
  if (size > LIMITS.regexInstructions) {
    throw new RuleError(
      `the regular expression ${quoted(source)} repeats too much: it compiles to more than ` +
        `${counted(LIMITS.regexInstructions)} instructions`,
    );
  }
  // An instruction is far dearer to make and to run than a character of plain text.
  budget.spend(size * 50);
  return { kind: 'regex', field, source, flags };
}
