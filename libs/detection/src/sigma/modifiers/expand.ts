import { quoted, RuleError } from '../rule-error';

/** Nothing fills placeholders here, and the specification then asks for the rule to be refused. */
export function expand(value: string): string {
  const placeholder = /(?<!\\)%[^%\\]+%/.exec(value);
  if (placeholder) {
    throw new RuleError(`expand has no values for the placeholder ${quoted(placeholder[0])}`);
  }
  return value.replaceAll('\\%', '%');
}
