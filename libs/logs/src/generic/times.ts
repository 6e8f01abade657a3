import { fromEpoch, monthNumber, parseTime } from '../time';
import { squashed } from './names';

/** Which of `03/05/2024` is the day. Undefined where the file does not tell. */
export type DayOrder = 'day' | 'month' | undefined;

const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?<half>[AP]M)? ?(?<zone>Z|UTC|GMT|[+-]\d\d:?\d\d)?(?: UTC)?`;
const SLASHED = String.raw`(?<one>\d\d?)[/-](?<other>\d\d?)[/-](?<year>\d{4})`;
const DATES = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})`,
  String.raw`(?:[a-z]{3}, )?(?<day>\d\d?)[ /-](?<month>[a-z]{3,9})[ /-](?<year>\d{4})`,
  String.raw`(?:[a-z]{3,9},? )?(?<month>[a-z]{3,9}) +(?<day>\d\d?),? (?<year>\d{4})(?: @)?`,
  SLASHED,
].map((date) => new RegExp(String.raw`^\[?${date}(?:[T:]|,? +)${CLOCK}\]?$`, 'i'));

/** From 2001 to 2065, in seconds down to nanoseconds. Other long numbers are durations, or count from another year. */
const COUNT = /^[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d)(?!\d)/;

const padded = (digits = '0') => digits.padStart(2, '0');

/** Any common way of writing a time, as ISO 8601. Text that is none stays as it is. */
export function asIso(written: string, order?: DayOrder) {
  const text = written.trim().replace(/\s/g, ' ');
  if (COUNT.test(text)) return fromEpoch(text);
  if (COMPACT.test(text)) return text.replace(COMPACT, '$1-$2-$3T$4:$5:$6');
  const parts = DATES.find((date) => date.test(text))?.exec(text)?.groups;
  if (!parts) return text;
  const { year, one, other, hour, minute, second = '00', half, zone = '' } = parts;
  if (one && !order && !half && one !== other) {
    throw new Error(`in "${text}" either number could be the month. Write times as ISO 8601`);
  }
  const [day = parts.day, month = parts.month ?? ''] =
    order === 'day' ? [one, other] : [other, one];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const date = `${year}-${/\d/.test(month) ? padded(month) : monthNumber(month.slice(0, 3))}-${padded(day)}`;
  return `${date}T${padded(String(hours))}:${minute}:${second}${/^[+-]|^$/.test(zone) ? zone : 'Z'}`;
}

const STARTS_SLASHED = new RegExp(`^${SLASHED}`);

export function eitherIsMonth(text: string) {
  const [, one = 0, other = 0] = STARTS_SLASHED.exec(text) ?? [];
  return Number(one) !== Number(other) && Math.max(Number(one), Number(other)) <= 12;
}

/** By a number over 12, anywhere in the start of a file. */
export function dayOrderIn(text: string): DayOrder {
  for (const [, one, other] of text.matchAll(new RegExp(String.raw`\b${SLASHED},? +\d`, 'g'))) {
    if (Math.max(Number(one), Number(other)) > 12) return Number(one) > 12 ? 'day' : 'month';
  }
}

/** The likeliest first. After them, any name that speaks of a time. */
const TIME_NAMES = `timestamp eventtime timegenerated time datetime ts realtimetimestamp timecreated
  createddatetime createdat published date`.split(/\s+/);

function isTime(text: string) {
  // Whether it is a time does not hang on which number is the day.
  const instant = parseTime(asIso(text, 'day')) ?? parseTime(asIso(text, 'month'));
  return instant !== undefined;
}

/** The fields that give a record's time: one, or a date and a clock. */
export function timeFields(record: Record<string, unknown>): string[] | undefined {
  const rank = (name: string) => TIME_NAMES.indexOf(squashed(name)) + 1 || Infinity;
  const names = Object.keys(record)
    .filter(
      (name) =>
        rank(name) < Infinity ||
        /time|date|zeit|datum|日時|時刻|[_ ]at$|[a-z]At$/i.test(
          name.replace(/update|[a-z]at$/g, ''),
        ),
    )
    .sort((a, b) => (rank(a) === rank(b) ? 0 : rank(a) - rank(b)));
  const candidates = [
    ...names.map((name) => [name]),
    ...names.slice(0, 6).flatMap((date) => names.slice(0, 6).map((clock) => [date, clock])),
  ];
  return candidates.find((each) => isTime(timeText(record, each)));
}

export const timeText = (record: Record<string, unknown>, names: string[]) =>
  names
    .map((name) => record[name] ?? '')
    .join(' ')
    .trim();
