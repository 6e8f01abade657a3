import type { Comparison, TimePart } from '../../filter/filter';
import type { Position } from '../../filter/pattern';
import { quoted, RuleError } from '../rule-error';
import { REGEX_FLAGS } from './re';
import { TRANSFORMS } from './text';

const POSITIONS = new Map<string, Position>([
  ['contains', 'anywhere'],
  ['startswith', 'start'],
  ['endswith', 'end'],
]);
const COMPARISONS: Comparison[] = ['lt', 'lte', 'gt', 'gte'];
const TIME_PARTS: TimePart[] = ['minute', 'hour', 'day', 'week', 'month', 'year'];
const GENERAL = ['all', 'neq', 'expand'];

/** Each type of value: the modifiers that choose it, and the others that make sense with it. */
const TYPES = [
  { type: 'regex', by: ['re'], with: [...REGEX_FLAGS, 'contains', 'cased'] },
  { type: 'cidr', by: ['cidr'], with: [] },
  { type: 'exists', by: ['exists'], with: [] },
  { type: 'reference', by: ['fieldref'], with: [...POSITIONS.keys(), 'cased'] },
  { type: 'number', by: [...COMPARISONS, ...TIME_PARTS], with: [] },
  { type: 'text', by: [...POSITIONS.keys(), ...TRANSFORMS, 'cased'], with: [] },
] as const;

const KNOWN = new Set([...GENERAL, ...TYPES.flatMap((type) => [...type.by, ...type.with])]);

/** What `CommandLine|contains|all` says. */
export interface Key {
  /** Null for keywords. */
  field: string | null;
  modifiers: string[];
  type: (typeof TYPES)[number]['type'];
  position?: Position;
  comparison?: Comparison;
  part?: TimePart;
}

function oneOf<Name extends string>(names: Name[], modifiers: string[]): Name | undefined {
  const [first, second] = names.filter((name) => modifiers.includes(name));
  if (second) throw new RuleError(`${first} cannot be combined with ${second}`);
  return first;
}

function typeOf(modifiers: string[]): Key['type'] {
  for (const { type, by, with: others } of TYPES) {
    const choosing: readonly string[] = by;
    const chosenBy = modifiers.find((modifier) => choosing.includes(modifier));
    if (!chosenBy) continue;
    const allowed = [...choosing, ...others, ...GENERAL];
    const stray = modifiers.find((modifier) => !allowed.includes(modifier));
    if (stray) throw new RuleError(`${chosenBy} cannot be combined with ${stray}`);
    return type;
  }
  const flag = modifiers.find((modifier) => REGEX_FLAGS.includes(modifier));
  if (flag) throw new RuleError(`the modifier ${flag} needs re`);
  return 'text';
}

export function parseKey(key: string): Key {
  const [field, ...written] = key.split('|').map((part) => part.trim());
  const modifiers = written.map((modifier) => modifier.toLowerCase());
  const unknown = modifiers.find((modifier) => !KNOWN.has(modifier));
  if (unknown !== undefined) throw new RuleError(`unknown modifier ${quoted(unknown)}`, [unknown]);
  if (modifiers.length > KNOWN.size) throw new RuleError('it repeats its modifiers');
  return {
    field: field || null,
    modifiers,
    type: typeOf(modifiers),
    position: POSITIONS.get(oneOf([...POSITIONS.keys()], modifiers) ?? ''),
    comparison: oneOf(COMPARISONS, modifiers),
    part: oneOf(TIME_PARTS, modifiers),
  };
}
