export interface Instant {
  /** ISO 8601 in UTC, with the source's own fraction. */
  time: string;
  timeMs: number;
  zoneless: boolean;
}

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d{1,9})\d*)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
const DAY = 86_400_000;

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** `+01:00`, `-0600` or `+01` in milliseconds. */
function offsetMs(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(offset) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

function zoneOffsetMs(timezone: string, at: number): number {
  if (/^[+-]\d\d(:?\d\d)?$/.test(timezone)) return offsetMs(timezone);
  let format = offsetFormats.get(timezone);
  if (!format) {
    format = new Intl.DateTimeFormat('en', { timeZone: timezone, timeZoneName: 'longOffset' });
    offsetFormats.set(timezone, format);
  }
  return offsetMs(format.format(at));
}

export function checkTimezone(timezone: string) {
  try {
    zoneOffsetMs(timezone, 0);
  } catch {
    throw new Error(
      `"${timezone}" is not a time zone. Use a name such as Europe/Berlin, or +01:00.`,
    );
  }
}

/** An hour that the clocks repeat is taken as the first of the two. */
function fromWallClock(wall: number, timezone: string): number {
  const before = zoneOffsetMs(timezone, wall - DAY);
  return wall - zoneOffsetMs(timezone, wall - before);
}

const IN_UTC = /^\d{4}-\d\d-\d\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d{3,9}Z$/;
const digits = (text: string, at: number) =>
  (text.charCodeAt(at) - 0x30) * 10 + text.charCodeAt(at + 1) - 0x30;

/** Nearly every time is already in the form that we keep, and needs only arithmetic. */
function parseUtc(text: string): Instant | undefined {
  if (!IN_UTC.test(text)) return undefined;
  const year = digits(text, 0) * 100 + digits(text, 2);
  const month = digits(text, 5);
  const day = digits(text, 8);
  const hour = digits(text, 11);
  if (year < 100 || month < 1 || month > 12 || day < 1 || hour > 23) return undefined;
  const midnight = Date.UTC(year, month - 1, day);
  if (day > 28 && midnight >= Date.UTC(year, month)) return undefined;
  const seconds = (hour * 60 + digits(text, 14)) * 60 + digits(text, 17);
  const milliseconds = digits(text, 20) * 10 + text.charCodeAt(22) - 0x30;
  return { time: text, timeMs: midnight + seconds * 1000 + milliseconds, zoneless: false };
}

/** Undefined unless the text is an ISO-like date and time. Without a zone it is in `timezone`, or UTC. */
export function parseTime(text: string, timezone?: string): Instant | undefined {
  const plain = parseUtc(text);
  if (plain) return plain;
  const [, date, clock, fraction, zone] = DATE_TIME.exec(text) ?? [];
  if (!date) return undefined;
  const stated = `${date}T${clock}`;
  const wall = Date.parse(`${stated}Z`);
  // Date.parse takes 30 February for a day in March.
  if (new Date(wall).getUTCDate() !== Number(date.slice(8))) return undefined;

  let utc = wall;
  if (!zone) utc = timezone ? fromWallClock(wall, timezone) : wall;
  else if (zone !== 'Z') utc = wall - offsetMs(zone);
  const seconds = utc === wall ? stated : new Date(utc).toISOString().slice(0, -5);
  return {
    time: fraction ? `${seconds}.${fraction}Z` : `${seconds}Z`,
    timeMs: utc + (fraction ? Number(fraction.slice(0, 3).padEnd(3, '0')) : 0),
    zoneless: !zone,
  };
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Two digits, for an English month's first three letters. */
export const monthNumber = (name: string) =>
  String(MONTHS.indexOf(name.toLowerCase()) + 1).padStart(2, '0');

/** A count since 1970 as ISO 8601. Its length tells seconds from thousandths, millionths and billionths. */
export function fromEpoch(count: string) {
  const [whole = '', decimals = ''] = count.split('.');
  const finer = 3 * Math.max(0, Math.ceil((whole.length - 11) / 3));
  const fraction = whole.slice(whole.length - finer) + decimals;
  const second = new Date(Number(whole.slice(0, whole.length - finer)) * 1000)
    .toISOString()
    .slice(0, 19);
  return `${second}${fraction && `.${fraction}`}Z`;
}
