import type { Schemas } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import { calendarDay, momentsShowing } from '@parapet/domain/time/zones';

export type Condition = Schemas['ExceptionCondition'];

export const EXPIRY_DAYS = ['1', '7', '30', '90'] as const;

export interface ExceptionValues {
  title: string;
  reason: string;
  rules: 'named' | 'any';
  /** Empty for a filter that the form cannot show, which keeps its own. */
  conditions: Condition[];
  expiry: 'never' | 'kept' | 'now' | 'day' | (typeof EXPIRY_DAYS)[number];
  /** With the expiry `day`, the last day that it covers. */
  day: string;
  /** What becomes of the alert that it is made from. */
  verdict: 'benign' | 'false_positive' | 'open';
}

/** What the form takes as given. */
export type Basis = Pick<Schemas['Exception'], 'rules' | 'logSource' | 'expiresAt'>;

interface Moment {
  now: number;
  timeZone: string;
}

function expiryOf({ expiry, day }: ExceptionValues, basis: Basis, { now, timeZone }: Moment) {
  if (expiry === 'never') return undefined;
  if (expiry === 'kept') return basis.expiresAt;
  if (expiry === 'now') return Math.floor(now);
  // To the end of a day, so that a retry a minute later is the same request.
  const lastDay =
    expiry === 'day'
      ? dayjs.utc(day)
      : dayjs.utc(calendarDay(now, timeZone)).add(Number(expiry), 'day');
  return momentsShowing(lastDay.add(1, 'day'), timeZone)[0]?.valueOf();
}

export const areFilled = (conditions: Condition[]) =>
  conditions.every(({ field, values }) => [field, ...values].every((text) => text.trim()));

export const isComplete = ({ conditions, expiry, day }: ExceptionValues) =>
  (expiry !== 'day' || day !== '') && areFilled(conditions);

export const scopeOf = (
  values: ExceptionValues,
  basis: Basis,
  moment: Moment,
): Schemas['ExceptionScope'] => ({
  ruleIds: values.rules === 'any' ? [] : basis.rules.map(({ id }) => id),
  logSource: basis.logSource,
  conditions: values.conditions.length > 0 ? values.conditions : undefined,
  expiresAt: expiryOf(values, basis, moment),
});

export const emptyCondition = (): Condition => ({ field: '', operator: 'is', values: [''] });

export const logSourceName = ({ product, category, service }: Basis['logSource']) =>
  [product, service, category].filter(Boolean).join(' / ');
