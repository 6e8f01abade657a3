import { everyOf, unjudged } from '../behaviour/verdict';
import { millisIn } from '../behaviour/time-units';
import type { List, Page } from './list';
import { rowFields, valueAt } from './rows';
import { narrows, selects } from './selection';

type Bound = 'from' | 'to';

const DAY_SECONDS = 86_400;
/** The last second that fits in 32 bits. */
const FAR_FUTURE = 2 ** 31 - 1;

/** The times in one field of the rows, in seconds, the earliest first. */
function secondsOf(list: List, { rows }: Page, field: string) {
  const unit = millisIn(rowFields(list.operation)[field] ?? {});
  const times = rows.map((row) => valueAt(row, field)).filter((time) => typeof time === 'number');
  return unit ? times.map((time) => Math.floor((time * unit) / 1000)).sort((a, b) => a - b) : [];
}

/** A bound at a row's own second keeps the row, and one a second further drops it. */
function boundsField(list: List, first: Page, bound: Bound, field: string) {
  const unit = millisIn(rowFields(list.operation)[field] ?? {}) ?? 1;
  const seconds = secondsOf(list, first, field);
  const middle = seconds[Math.floor(seconds.length / 2)];
  const step = bound === 'from' ? 1 : -1;
  const tries = middle === undefined ? [] : [middle, middle + step].filter((at) => at >= 0);
  const judge = (at: number) =>
    selects(list, first, {
      inputs: { [bound]: at },
      field,
      keeps: (time) => (Math.floor((Number(time) * unit) / 1000) - at) * step >= 0,
    });
  return everyOf(tries, judge, 'no row has a time');
}

/** Without `x-period`, all that is known is that a period far from every row drops some. */
export function keepsPeriod(list: List, first: Page, bound: Bound) {
  const { period } = list.operation;
  if (period) return boundsField(list, first, bound, period);
  const fields = Object.keys(rowFields(list.operation));
  const seconds = fields.flatMap((field) => secondsOf(list, first, field));
  // A log with a broken clock may lie at either end of time.
  if (!seconds.length || seconds.some((at) => at < DAY_SECONDS || at >= FAR_FUTURE)) {
    return unjudged('no row is known that it would drop');
  }
  return narrows(list, first, { [bound]: bound === 'from' ? FAR_FUTURE : 1 });
}
