import { isTemporal, OPERATORS, type Correlation } from './correlation';
import type { PlannedCorrelation } from './feeds';

/** What a correlation found in one group. */
export interface Finding {
  /** The values of its `groupBy`. */
  group: string[];
  /** The most telling of its windows' measures. */
  measure: number;
  /** How many events each step gave. */
  events: number[];
}

/** With only a ceiling the lowest measure tells the most, and otherwise the highest. */
export const lowestTells = ({ condition: { gt, gte, lt, lte } }: Correlation) =>
  (gt ?? gte) === undefined && (lt ?? lte) !== undefined;

const BOUNDS = {
  gt: 'more than',
  gte: 'at least',
  lt: 'less than',
  lte: 'at most',
  eq: 'exactly',
  neq: 'anything but',
};
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };
const LONGEST_VALUE = 200;

const figure = (number: number) => number.toLocaleString('en', { maximumFractionDigits: 6 });
const some = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
const listed = (items: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(items);

function duration(ms: number) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => ms % each === 0) ?? [
    'second',
    1000,
  ];
  return some(ms / size, unit);
}

function measured({ correlation, parts }: PlannedCorrelation, { measure, events }: Finding) {
  const fields = listed(correlation.fields);
  const seen = parts.flatMap(({ title }, step) => {
    const count = events[step];
    return count ? { title: `"${title}"`, count } : [];
  });
  const titles = listed(
    seen.map(({ title }) => title),
    'disjunction',
  );
  const each = seen.map(({ title, count }) => `${title} (${some(count, 'event')})`);
  switch (correlation.type) {
    case 'event_count': {
      const isChained = parts.some((part) => part.correlation);
      return `${some(measure, isChained ? 'occurrence' : 'event')} of ${titles}`;
    }
    case 'value_count':
      return `${some(measure, 'distinct value')} of ${fields} in ${titles}`;
    case 'temporal':
      return listed(each);
    case 'temporal_ordered':
      return each.join(', then ');
    case 'value_sum':
      return `A total ${fields} of ${figure(measure)} in ${titles}`;
    case 'value_avg':
      return `An average ${fields} of ${figure(measure)} in ${titles}`;
    case 'value_percentile':
      return `${fields} of ${figure(measure)} at percentile ${correlation.percentile} in ${titles}`;
  }
}

/** Why a correlation fired, as English sentences. */
export function explainFinding(planned: PlannedCorrelation, finding: Finding) {
  const { type, groupBy, timespanMs, condition, steps } = planned.correlation;
  const values = groupBy.map((name, index) => {
    const value = finding.group[index] || '""';
    return `${name} ${value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value}`;
  });
  const scope = values.length > 0 ? ` for ${listed(values)}` : '';
  const found = `${measured(planned, finding)}${scope} within ${duration(timespanMs)}.`;
  if (isTemporal(type) && condition.gte === steps.length) return found;

  const bounds = OPERATORS.flatMap((name) => {
    const bound = condition[name];
    return bound === undefined ? [] : `${BOUNDS[name]} ${figure(bound)}`;
  });
  const of = isTemporal(type) ? ` of its ${steps.length} rules` : '';
  return `${found} The rule asks for ${listed(bounds)}${of}.`;
}
