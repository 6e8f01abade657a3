import customParseFormat from 'dayjs/plugin/customParseFormat';
import { dayjs } from './dayjs';
import type { Span } from './period';
import { calendarDay, momentsShowing, wallClock } from './zones';

dayjs.extend(customParseFormat);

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

const DATE = 'YYYY-MM-DD';
const TIME = 'HH:mm:ss';
const TYPED_TIMES = [TIME, 'H:mm:ss', 'HH:mm', 'H:mm'];

/** Reads "9:05" as "09:05:00", and full-width digits as plain ones. */
function cleanTime(text: string): string | undefined {
  const onAnyDay = `2000-01-01 ${text.normalize('NFKC').trim()}`;
  // One format at a time: given a list, `dayjs.utc` reads the text in the browser's zone.
  return TYPED_TIMES.map((format) => dayjs.utc(onAnyDay, `${DATE} ${format}`, true))
    .find((time) => time.isValid())
    ?.format(TIME);
}

const isDate = (date: string) =>
  dayjs.utc(date, DATE, true).isValid() && date > '1970-01-01' && date < '9999';

const secondsShowing = (date: string, time: string, timeZone: string) =>
  momentsShowing(dayjs.utc(`${date} ${time}`), timeZone).map((moment) => moment.unix());

export function fieldsOfSpan({ from, to }: Span, timeZone: string): CustomFields {
  const [start, end] = [wallClock(from * 1000, timeZone), wallClock(to * 1000, timeZone)];
  return {
    fromDate: start.format(DATE),
    fromTime: start.format(TIME),
    toDate: end.format(DATE),
    toTime: end.format(TIME),
  };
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
  else if (fromDate > calendarDay(nowMs, timeZone)) problems.fromDate = 'future';
  if (!isDate(toDate)) problems.toDate = toDate ? 'date' : 'required';
  else if (isDate(fromDate) && toDate < fromDate) problems.toDate = 'dateOrder';
  if (!fromTime) problems.fromTime = fields.fromTime.trim() ? 'time' : 'required';
  if (!toTime) problems.toTime = fields.toTime.trim() ? 'time' : 'required';
  if (!fromTime || !toTime || Object.keys(problems).length > 0) return { problems };

  const from = Math.min(...secondsShowing(fromDate, fromTime, timeZone));
  const to = Math.max(...secondsShowing(toDate, toTime, timeZone));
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
