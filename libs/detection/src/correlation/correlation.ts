export const CORRELATION_TYPES = [
  'event_count',
  'value_count',
  'temporal',
  'temporal_ordered',
  'value_sum',
  'value_avg',
  'value_percentile',
] as const;

export type CorrelationType = (typeof CORRELATION_TYPES)[number];

export const OPERATORS = ['gt', 'gte', 'lt', 'lte', 'eq', 'neq'] as const;

export type Operator = (typeof OPERATORS)[number];

/** Every bound must hold. */
export type Condition = Partial<Record<Operator, number>>;

/** One of the rules that a correlation refers to. */
export interface Step {
  /** Its id or name, as written. */
  reference: string;
  /** Its id, once `linkCorrelations` has found it. */
  id: string;
  /** For each alias, the field that it stands for in this rule's events. */
  aliases: [alias: string, field: string][];
}

export interface Correlation {
  type: CorrelationType;
  steps: Step[];
  groupBy: string[];
  timespanMs: number;
  condition: Condition;
  /** Whose values are counted or added up. Only `value_count` can have several. */
  fields: string[];
  percentile?: number;
  /** The rules that it refers to also raise alerts of their own. */
  generate: boolean;
}

const HOLDS: Record<Operator, (measure: number, bound: number) => boolean> = {
  gt: (measure, bound) => measure > bound,
  gte: (measure, bound) => measure >= bound,
  lt: (measure, bound) => measure < bound,
  lte: (measure, bound) => measure <= bound,
  eq: (measure, bound) => measure === bound,
  neq: (measure, bound) => measure !== bound,
};

export const meets = (condition: Condition, measure: number) =>
  OPERATORS.every((name) => condition[name] === undefined || HOLDS[name](measure, condition[name]));

export const isTemporal = (type: CorrelationType) => type.startsWith('temporal');

export const isNumeric = (type: CorrelationType) =>
  type.startsWith('value') && type !== 'value_count';

/** How many of its rules must have matched, at the least, for it to hold. */
export function fewestSteps({ type, steps, condition }: Correlation) {
  return isTemporal(type) ? steps.findIndex((_, index) => meets(condition, index + 1)) + 1 : 1;
}

/** What keeps a correlation from firing, given what keeps each of its rules from it. */
export function lackOfCorrelation<Lack>(
  correlation: Correlation,
  lackOf: (id: string) => Lack | undefined,
) {
  const lacks = correlation.steps.map(({ id }) => lackOf(id));
  const able = lacks.filter((lack) => lack === undefined).length;
  return able < fewestSteps(correlation) ? lacks.find((lack) => lack !== undefined) : undefined;
}
