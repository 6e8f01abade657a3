import { ANY_CHARACTER } from '../filter/pattern';
import { parsePattern } from '../sigma/modifiers/escapes';
import type { Exception, Written } from './exception';

const MODIFIERS = {
  is: '',
  matches: '',
  startsWith: 'startswith',
  endsWith: 'endswith',
  contains: 'contains',
  inNetwork: 'cidr',
};

/** A line of an exception's form. Only `matches` has wildcards, and a backslash is always itself. */
export interface Condition {
  field: string;
  operator: keyof typeof MODIFIERS;
  /** The field is there, and fits none of the values. */
  negated?: boolean;
  values: string[];
}

/** The backslashes that Sigma would take for an escape. Those of a plain path stay as they are. */
const ESCAPING = /\\{2,}|\\(?=[*?]|$)/g;

function toSigma(value: string, operator: Condition['operator']) {
  if (operator === 'inNetwork') return value.trim();
  const pattern = value.replace(ESCAPING, '$&$&');
  return operator === 'matches' ? pattern : pattern.replace(/[*?]/g, '\\$&');
}

/** A key can be in a map only once, so a repeated one starts another selection. */
export function writeConditions(conditions: Condition[]): Exception['written'] {
  const selections: Map<string, Written>[] = [];
  for (const { field, operator, negated, values } of conditions) {
    const key = [field.trim(), MODIFIERS[operator], negated && 'neq'].filter(Boolean).join('|');
    if (selections.at(-1)?.has(key) ?? true) selections.push(new Map());
    const texts = values.map((value) => toSigma(value, operator));
    selections.at(-1)?.set(key, texts.length === 1 ? texts.join() : texts);
  }
  const named = selections.map(
    (selection, index) =>
      [index > 0 ? `selection_${index + 1}` : 'selection', Object.fromEntries(selection)] as const,
  );
  return { ...Object.fromEntries(named), condition: hidingAll(named.map(([name]) => name)) };
}

const hidingAll = (names: string[]) =>
  names.length === 1 ? `not ${names.join()}` : `not (${names.join(' and ')})`;

function conditionOf(key: string, content: Written): Condition | undefined {
  const [field, ...modifiers] = key.split('|');
  const negated = modifiers.at(-1) === 'neq' ? { negated: true } : undefined;
  const modifier = modifiers.slice(0, negated ? -1 : undefined).join('|');
  const operators = Object.keys(MODIFIERS) as Condition['operator'][];
  const operator = operators.find((name) => MODIFIERS[name] === modifier);
  const texts = Array.isArray(content) ? content : [content];
  if (!field || !operator || !texts.every((text) => typeof text === 'string')) return undefined;
  if (texts.includes('')) return undefined;

  const patterns = texts.map(parsePattern);
  const parts = patterns.flat();
  const values = patterns.map((pattern) =>
    pattern.map((p) => (typeof p === 'string' ? p : p === ANY_CHARACTER ? '?' : '*')).join(''),
  );
  if (parts.every((part) => typeof part === 'string')) {
    return { field, operator, ...negated, values };
  }
  const hasLiteralMarks = parts.some((part) => typeof part === 'string' && /[*?]/.test(part));
  if (operator !== 'is' || hasLiteralMarks) return undefined;
  return { field, operator: 'matches', ...negated, values };
}

/** Undefined for a filter that says more than a form can show. */
export function readConditions({ condition, ...selections }: Exception['written']) {
  if (condition !== hidingAll(Object.keys(selections))) return undefined;
  const conditions = Object.values(selections).flatMap((selection) =>
    selection && typeof selection === 'object' && !Array.isArray(selection)
      ? Object.entries(selection).map(([key, content]) => conditionOf(key, content))
      : [undefined],
  );
  return conditions.every((each) => each !== undefined) ? conditions : undefined;
}
