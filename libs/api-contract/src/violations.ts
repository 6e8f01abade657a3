import type { ErrorObject } from 'ajv';

export interface Violation {
  /** Such as `body.items[0].name`. */
  field: string;
  /** The JSON Schema keyword that failed, such as `required` or `maxLength`. */
  rule: string;
  /** One sentence that names both. */
  message: string;
  /** The field as a list of keys, without its root. */
  path: (string | number)[];
  /** The value that was found, or the name of an unknown field. */
  found?: unknown;
  /** The names or values that would have been valid here. */
  allowed?: string[];
  /** The bound of a rule such as `maxLength`, or the format or pattern that was not met. */
  demand?: number | string;
}

export const MOST_VIOLATIONS = 1000;

interface Params {
  missingProperty?: string;
  additionalProperty?: string;
  unevaluatedProperty?: string;
  allowedValues?: unknown[];
  allowedValue?: unknown;
  type?: string | string[];
  limit?: number;
  format?: string;
  pattern?: string;
}

export const fieldName = (root: string, path: Violation['path']) =>
  path
    .reduce<string>((name, key) => name + (typeof key === 'number' ? `[${key}]` : `.${key}`), root)
    .replace(/^\./, '');

function toViolation(error: ErrorObject, root: string): Violation {
  const { missingProperty, allowedValues, allowedValue, ...params } = error.params as Params;
  const unknownField = params.additionalProperty ?? params.unevaluatedProperty;
  const named = missingProperty ?? unknownField;
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key.replace(/~1/g, '/').replace(/~0/g, '~')));
  if (named !== undefined) path.push(named);

  const field = fieldName(root, path);
  const violation = (problem: string, details?: Partial<Violation>): Violation => ({
    field,
    rule: error.keyword,
    message: `${field || 'The value'} ${problem} (${error.keyword}).`,
    path,
    found: error.data,
    ...details,
  });

  if (missingProperty !== undefined) return violation('is missing', { found: undefined });
  if (unknownField !== undefined) {
    const allowed = Object.keys((error.parentSchema?.properties ?? {}) as object);
    return violation('is not a known field', { found: unknownField, allowed });
  }
  const allowed = (error.keyword === 'const' ? [allowedValue] : allowedValues)?.map(String);
  if (allowed) return violation(`must be one of: ${allowed.join(', ')}`, { allowed });
  if (error.keyword === 'type') return violation(`must be ${[params.type].flat().join(' or ')}`);
  const demand = params.limit ?? params.format ?? params.pattern;
  return violation(error.message ?? 'is not valid', { demand });
}

/** Ajv's errors as sentences. A union's own error is left out when its branches say more. */
export function toViolations(errors: ErrorObject[], root: string): Violation[] {
  const specific = errors.filter(({ keyword }) => !['oneOf', 'anyOf', 'if'].includes(keyword));
  const violations = (specific.length > 0 ? specific : errors)
    .slice(0, MOST_VIOLATIONS)
    .map((error) => toViolation(error, root));
  return [...new Map(violations.map((each) => [each.message, each])).values()];
}
