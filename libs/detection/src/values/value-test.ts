import type { FieldValue } from '../event';
import type { ValueTest } from '../filter/filter';
import type { Pattern } from '../filter/pattern';
import { fold } from './fold';
import { compileNetworks } from './network';
import { COMPARISONS, parseNumber } from './number';
import { compileRegex } from './regex';
import { timePart } from './time-part';
import { compileWildcard } from './wildcard';

type Predicate = (text: string) => boolean;

const foldPattern = (pattern: Pattern): Pattern =>
  pattern.map((part) => (typeof part === 'string' ? fold(part) : part));

function compile(test: ValueTest): Predicate {
  switch (test.kind) {
    case 'text': {
      const patterns = test.cased ? test.patterns : test.patterns.map(foldPattern);
      const wildcards = patterns.map(compileWildcard);
      return (text) => {
        const subject = test.cased ? text : fold(text);
        return wildcards.some((matches) => matches(subject));
      };
    }
    case 'regex': {
      const regex = compileRegex(test.source, test.flags);
      return (text) => regex.test(text);
    }
    case 'number': {
      const bound = parseNumber(test.value) ?? NaN;
      return (text) => {
        const number = test.part ? timePart(text, test.part) : parseNumber(text);
        return number !== undefined && COMPARISONS[test.comparison](number, bound);
      };
    }
    case 'cidr':
      return compileNetworks(test.networks);
    case 'exists':
      return () => true;
  }
}

// Most tests are never reached, so each is compiled when it first is.
const compiled = new WeakMap<ValueTest, Predicate>();

export function valueMatches(test: ValueTest, value: FieldValue): boolean {
  let predicate = compiled.get(test);
  if (!predicate) compiled.set(test, (predicate = compile(test)));
  return typeof value === 'string' ? predicate(value) : value.some(predicate);
}
