import { and, fieldsOf, not, or, testsOf, type Filter } from '../filter/filter';
import { placed } from '../filter/pattern';
import { parseNetwork } from '../values/network';
import { parseNumber } from '../values/number';
import type { Budget } from './budget';
import { expand } from './modifiers/expand';
import { parseKey, type Key } from './modifiers/key';
import { regexTest } from './modifiers/re';
import { textPatterns } from './modifiers/text';
import { quoted, RuleError } from './rule-error';
import type { Yaml } from './yaml';

/** One line of a selection, such as `Image|endswith: [a, b]`. */
export function parseItem(keyText: string, content: Yaml, budget: Budget): Filter {
  const key = parseKey(keyText);
  const values = (Array.isArray(content) ? content : [content]).map((value) => scalar(value, key));
  if (values.length === 0) throw new RuleError('the list of values is empty');

  const filter = key.modifiers.includes('all')
    ? and(values.map((value) => anyOf([value], key, budget)))
    : anyOf(values, key, budget);
  return key.modifiers.includes('neq') ? differing(filter, key) : filter;
}

function scalar(value: Yaml, key: Key): string | null {
  if (value === null) {
    if (key.field !== null && key.modifiers.every((name) => name === 'neq')) return null;
    throw new RuleError('a value is missing');
  }
  if (typeof value !== 'string') throw new RuleError('a value must be text, not a list or a map');
  return key.modifiers.includes('expand') ? expand(value) : value;
}

/** Like any other test, `neq` is false on a missing field. */
function differing(filter: Filter, key: Key): Filter {
  if (key.type === 'exists') return not(filter);
  const fields = [...new Set(testsOf(filter).flatMap(fieldsOf))];
  return and([...fields.map((field): Filter => ({ kind: 'exists', field })), not(filter)]);
}

function anyOf(values: (string | null)[], key: Key, budget: Budget): Filter {
  const texts = values.filter((value) => value !== null);
  return or([
    ...(texts.length > 0 ? alternatives(texts, key, budget) : []),
    ...(values.includes(null) ? [not({ kind: 'exists', field: key.field })] : []),
  ]);
}

function alternatives(values: string[], key: Key, budget: Budget): Filter[] {
  const { field, modifiers, comparison = 'eq', part } = key;
  const position = key.position ?? (field === null ? 'anywhere' : 'whole');
  const casing = modifiers.includes('cased') ? ({ cased: true } as const) : {};
  switch (key.type) {
    case 'text': {
      const patterns = values.flatMap((value) => textPatterns(value, modifiers, budget));
      return [
        { kind: 'text', field, patterns: patterns.map((p) => placed(p, position)), ...casing },
      ];
    }
    case 'regex':
      return values.map((value) => regexTest(field, value, modifiers, budget));
    case 'cidr':
      demand(values, parseNetwork, 'a network such as 10.0.0.0/8');
      return [{ kind: 'cidr', field, networks: values }];
    case 'number':
      demand(values, (value) => parseNumber(value) !== undefined, 'a number');
      return values.map((value) => ({
        kind: 'number',
        field,
        comparison,
        value,
        ...(part && { part }),
      }));
    case 'exists': {
      demand(values, (value) => /^(?:true|false|yes|no)$/i.test(value), 'true or false');
      const exists: Filter = { kind: 'exists', field: named(field) };
      return values.map((value) => (/^[ty]/i.test(value) ? exists : not(exists)));
    }
    case 'reference':
      demand(values, (value) => /^[^*?]+$/.test(value), 'the name of a field');
      return values.map((other) => ({
        kind: 'reference',
        field: named(field),
        other,
        position,
        ...casing,
      }));
  }
}

function demand(values: string[], isValid: (value: string) => unknown, expected: string): void {
  const invalid = values.find((value) => !isValid(value));
  if (invalid !== undefined)
    throw new RuleError(`${quoted(invalid)} is not ${expected}`, [invalid]);
}

function named(field: string | null): string {
  if (field === null) throw new RuleError('this modifier needs a field');
  return field;
}
