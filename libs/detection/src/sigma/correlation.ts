import { CORRELATION_TYPES, type Correlation, type Step } from '../correlation/correlation';
import { LIMITS } from '../limits';
import { parseCondition } from './correlation-condition';
import { namesIn, onlyKeys } from './correlation-values';
import { quoted, RuleError } from './rule-error';
import type { Yaml, YamlMap } from './yaml';

const KEYS = ['type', 'rules', 'aliases', 'group-by', 'timespan', 'condition', 'field', 'generate'];
const DAY_MS = 86_400_000;
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS };

/** The correlation of a document that has one. Its references are followed later. */
export function parseCorrelation(document: YamlMap): Correlation {
  const section = document.get('correlation');
  if (!(section instanceof Map)) throw new RuleError('its correlation is not a map');
  if (document.has('detection')) throw new RuleError('it has both a detection and a correlation');
  onlyKeys(section, KEYS, 'its correlation');

  const type = typeOf(section.get('type'));
  const steps = stepsOf(section);
  return {
    type,
    steps,
    groupBy: namesIn(section.get('group-by'), 'its group-by'),
    timespanMs: timespanOf(section.get('timespan')),
    ...parseCondition(section, type, steps.length),
    // The specification puts it beside the correlation, and pySigma inside.
    generate: generateOf(document.get('generate') ?? section.get('generate')),
  };
}

function typeOf(value: Yaml | undefined) {
  if (typeof value !== 'string') throw new RuleError('its correlation has no type');
  const type = CORRELATION_TYPES.find((name) => name === value.trim().toLowerCase());
  if (type) return type;
  throw new RuleError(
    `its correlation type ${quoted(value)} is none of ${CORRELATION_TYPES.join(', ')}`,
  );
}

function stepsOf(section: YamlMap): Step[] {
  const references = namesIn(section.get('rules'), 'its list of rules');
  if (references.length === 0) throw new RuleError('its correlation has no rules');
  const steps = references.map((reference): Step => ({ reference, id: reference, aliases: [] }));

  const aliases = section.get('aliases') ?? new Map<string, Yaml>();
  if (!(aliases instanceof Map)) throw new RuleError('its aliases are not a map');
  for (const [alias, fields] of aliases) {
    const name = `its alias ${quoted(alias)}`;
    if (!(fields instanceof Map)) throw new RuleError(`${name} does not map rules to fields`);
    onlyKeys(fields, references, name);
    for (const step of steps) {
      const [field, other] = namesIn(fields.get(step.reference), name);
      if (other) throw new RuleError(`${name} has several fields for ${quoted(step.reference)}`);
      if (field) step.aliases.push([alias, field]);
    }
  }
  return steps;
}

function timespanOf(value: Yaml | undefined) {
  if (typeof value !== 'string') throw new RuleError('its correlation has no timespan');
  const [, count, unit = ''] = /^\s*(\d+) ?([smhd])\s*$/.exec(value) ?? [];
  const timespan = Number(count) * (UNIT_MS[unit] ?? 0);
  if (!timespan) {
    throw new RuleError(
      `its timespan ${quoted(value)} is not a whole number above 0 and s, m, h or d, such as 90m`,
    );
  }
  if (timespan > LIMITS.timespanDays * DAY_MS) {
    throw new RuleError(`its timespan is longer than ${LIMITS.timespanDays} days`);
  }
  return timespan;
}

function generateOf(value: Yaml | undefined) {
  const word = value ?? 'false';
  if (typeof word === 'string' && /^(?:true|yes)$/i.test(word)) return true;
  if (typeof word === 'string' && /^(?:false|no)$/i.test(word)) return false;
  throw new RuleError('its "generate" is neither true nor false');
}
