import type { Span } from './period';

/** What the picker's four fields hold: dates as YYYY-MM-DD, times as HH:mm:ss. */
export interface CustomFields {
  fromDate: string;
  fromTime: string;
  toDate: string;
  toTime: string;
}

type CustomProblem = 'required' | 'date' | 'time' | 'future' | 'dateOrder' | 'timeOrder';
type Problems = Partial<Record<keyof CustomFields, CustomProblem>>;

export const EMPTY_FIELDS: CustomFields = {
  fromDate: '',
  fromTime: '00:00:00',
  toDate: '',
  toTime: '23:59:59',
};

const DAY_SECONDS = 86_400;
const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a clock in that zone shows at this moment. */
export function wallClock(seconds: number, timeZone: string): { date: string; time: string } {
  // Swedish writes dates and times the ISO way.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium', timeZone });
  clocks.set(timeZone, clock);
  const [date = '', time = ''] = clock.format(seconds * 1000).split(' ');
  return { date, time };
}

const asUtc = ({ date, time }: { date: string; time: string }) =>
  Date.parse(`${date}T${time}Z`) / 1000;

/** When a clock in that zone shows this: twice as summer time ends. A skipped time moves forward. */
function moments(date: string, time: string, timeZone: string): number[] {
  const wall = asUtc({ date, time });
  const candidates = [wall - DAY_SECONDS, wall + DAY_SECONDS].map(
    (near) => wall - (asUtc(wallClock(near, timeZone)) - near),
  );
  const exact = candidates.filter((moment) => asUtc(wallClock(moment, timeZone)) === wall);
  return exact.length > 0 ? exact : candidates.slice(0, 1);
}

/** Reads "9:05" as "09:05:00", and full-width digits as plain ones. */
function cleanTime(text: string): string | undefined {
  const match = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/.exec(text.normalize('NFKC').trim());
  return match ? `${match[1]?.padStart(2, '0')}:${match[2]}:${match[3] ?? '00'}` : undefined;
}

const isDate = (date: string) =>
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  date > '1970-01-01' &&
  date < '9999' &&
  new Date(date).toJSON()?.slice(0, 10) === date;

export function fieldsOfSpan({ from, to }: Span, timeZone: string): CustomFields {
  const [start, end] = [wallClock(from, timeZone), wallClock(to, timeZone)];
  return { fromDate: start.date, fromTime: start.time, toDate: end.date, toTime: end.time };
}

/** The span that the fields name in the console's time zone, or what is wrong with each. */
export function readCustomPeriod(
  fields: CustomFields,
  timeZone: string,
  nowMs: number,
): { span?: Span; problems: Problems } {
  const { fromDate, toDate } = fields;
  const [fromTime, toTime] = [cleanTime(fields.fromTime), cleanTime(fields.toTime)];
  const problems: Problems = {};

  if (!isDate(fromDate)) problems.fromDate = fromDate ? 'date' : 'required';
  else if (fromDate > wallClock(nowMs / 1000, timeZone).date) problems.fromDate = 'future';
  if (!isDate(toDate)) problems.toDate = toDate ? 'date' : 'required';
  else if (isDate(fromDate) && toDate < fromDate) problems.toDate = 'dateOrder';
  if (!fromTime) problems.fromTime = fields.fromTime.trim() ? 'time' : 'required';
  if (!toTime) problems.toTime = fields.toTime.trim() ? 'time' : 'required';
  if (!fromTime || !toTime || Object.keys(problems).length > 0) return { problems };

  const from = Math.min(...moments(fromDate, fromTime, timeZone));
  const to = Math.max(...moments(toDate, toTime, timeZone));
  const inOrder = to > from && toDate + toTime > fromDate + fromTime;
  return inOrder ? { span: { from, to }, problems } : { problems: { toTime: 'timeOrder' } };
}

/** Resets whichever end field a new start has made invalid. */
export function afterStartChanged(fields: CustomFields): CustomFields {
  const { fromDate, toDate } = fields;
  if (!isDate(fromDate) || !isDate(toDate) || toDate > fromDate) return fields;
  if (toDate < fromDate) return { ...fields, toDate: '', toTime: EMPTY_FIELDS.toTime };
  const [fromTime, toTime] = [cleanTime(fields.fromTime), cleanTime(fields.toTime)];
  return fromTime && toTime && toTime <= fromTime
    ? { ...fields, toTime: EMPTY_FIELDS.toTime }
    : fields;
}
