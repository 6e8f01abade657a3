import {
  isNumeric,
  isTemporal,
  meets,
  OPERATORS,
  type Condition,
  type Correlation,
  type CorrelationType,
} from '../correlation/correlation';
import { parseNumber } from '../values/number';
import { namesIn, onlyKeys } from './correlation-values';
import { quoted, RuleError } from './rule-error';
import type { Yaml, YamlMap } from './yaml';

/** What a correlation measures, and the bounds that the measure must keep. */
export function parseCondition(
  section: YamlMap,
  type: CorrelationType,
  rules: number,
): Pick<Correlation, 'condition' | 'fields' | 'percentile'> {
  const written = section.get('condition') ?? new Map<string, Yaml>();
  if (!(written instanceof Map)) throw new RuleError('its condition is not a map such as gte: 10');
  const extras = type === 'value_percentile' ? ['field', 'percentile'] : ['field'];
  onlyKeys(written, [...OPERATORS, ...extras], 'its condition');

  return {
    condition: boundsOf(written, type, rules),
    fields: fieldsOf(written.get('field') ?? section.get('field'), type),
    ...(type === 'value_percentile' && { percentile: percentileOf(written) }),
  };
}

function numberAt(written: YamlMap, key: string) {
  const value = written.get(key);
  const number = Number(typeof value === 'string' ? parseNumber(value) : undefined);
  if (Number.isFinite(number)) return number;
  throw new RuleError(`in its condition, ${quoted(key)} is not a number`);
}

function boundsOf(written: YamlMap, type: CorrelationType, rules: number): Condition {
  const operators = OPERATORS.filter((name) => written.has(name));
  if (operators.length === 0) {
    if (isTemporal(type)) return { gte: rules };
    throw new RuleError(`its condition has none of ${OPERATORS.join(', ')}`);
  }
  const condition = Object.fromEntries(operators.map((name) => [name, numberAt(written, name)]));
  if (isNumeric(type)) return condition;

  // If any count meets the bounds, one at or next to a bound does, or the least of all.
  const counts = isTemporal(type)
    ? Array.from({ length: rules }, (_, index) => index + 1)
    : [1, ...Object.values(condition).map(Math.floor)].flatMap((n) => [n, n + 1, n + 2]);
  const meeting = counts.filter((count) => count > 0 && meets(condition, count));
  if (meeting.length === 0) {
    const range = isTemporal(type) ? `from 1 to ${rules}, its number of rules,` : 'of 1 or more';
    throw new RuleError(`no count ${range} meets its condition, and a window opens with an event`);
  }
  if (isTemporal(type) && meeting[0] === rules) return { gte: rules };
  if (type !== 'temporal_ordered') return condition;
  throw new RuleError('the specification does not say what order means for only some of the rules');
}

function fieldsOf(value: Yaml | undefined, type: CorrelationType) {
  const fields = namesIn(value, 'its field');
  const hasField = fields.length > 0;
  if (hasField !== type.startsWith('value')) {
    throw new RuleError(`${type} ${hasField ? 'takes no' : 'needs a'} field in its condition`);
  }
  if (isNumeric(type) && fields.length > 1) throw new RuleError(`${type} takes only one field`);
  return fields;
}

function percentileOf(written: YamlMap) {
  if (!written.has('percentile')) {
    throw new RuleError(
      'the specification does not say which percentile is meant; add one such as "percentile: 95" to its condition',
    );
  }
  const percentile = numberAt(written, 'percentile');
  if (percentile >= 0 && percentile <= 100) return percentile;
  throw new RuleError('its percentile is not from 0 to 100');
}
