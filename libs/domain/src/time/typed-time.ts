import type { ParsedComponents } from 'chrono-node';
import { casual as german } from 'chrono-node/de';
import { GB as english } from 'chrono-node/en';
import { casual as japanese } from 'chrono-node/ja';
import { dayjs } from './dayjs';
import { momentsShowing, utcOffset, wallClock } from './zones';

export type TypedTime =
  | { time: number; /** Clocks showed it twice that night, and this is the first. */ twice?: true }
  | { problem: 'unread' | 'dayOrMonth' | 'noTimeOfDay' | 'skipped' };

interface Reading {
  timeZone: string;
  now: number;
  /** "Friday" is the next one, and not the last. */
  ahead?: boolean;
}

const EPOCH = /^(\d{10})(?:\.?(\d{3})\d*)?$/;
const SLASHED = /(?:^|[^\d/])(\d\d?)[/-](\d\d?)(?:[/-]\d{2,4})?(?![\d/-])/;
const LAST_YEAR = 9999;

/** Drops the quotes that come with a paste, and the digits past a millisecond. */
const cleaned = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/^[\s"'[(]+|[\s"'\]),;.]+$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(:\d\d)[.,](\d+)/, (_, seconds, fraction: string) => {
      return `${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}`;
    });

function isEitherWayRound(text: string) {
  const [, first, second] = SLASHED.exec(text.replace(/\d{4}-\d\d?-\d\d?/, ''))?.map(Number) ?? [];
  return !!first && !!second && first !== second && first <= 12 && second <= 12;
}

function wallOf(parts: ParsedComponents) {
  const names = ['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const;
  const [year = 0, month = 1, ...rest] = names.map((name) => parts.get(name) ?? 0);
  return dayjs.utc(Date.UTC(year, month - 1, ...rest));
}

/** A moment as people write it. Without a zone of its own, it is in `timeZone`. All of it must be read. */
export function readTypedTime(typed: string, { timeZone, now, ahead }: Reading): TypedTime {
  const text = cleaned(typed);
  const [, seconds, millis = 0] = EPOCH.exec(text) ?? [];
  if (seconds) return { time: Number(seconds) * 1000 + Number(millis) };

  const reference = {
    instant: new Date(now),
    timezone: wallClock(now, timeZone).diff(now, 'minute'),
  };
  const parts = [english, german, japanese]
    .flatMap((language) => language.parse(text, reference, { forwardDate: ahead }))
    .find((result) => result.text.trim() === text && !result.end)?.start;
  if (!parts) return { problem: 'unread' };
  if (isEitherWayRound(text)) return { problem: 'dayOrMonth' };
  if (!parts.isCertain('hour')) return { problem: 'noTimeOfDay' };

  let wall = wallOf(parts);
  // Of a weekday, the parser takes the nearest.
  if (!ahead && !parts.isCertain('day') && parts.isCertain('weekday')) {
    if (wall.isAfter(wallClock(now, timeZone), 'day')) wall = wall.subtract(1, 'week');
  }
  const offset = parts.isCertain('timezoneOffset') ? parts.get('timezoneOffset') : null;
  const moments =
    offset === null ? momentsShowing(wall, timeZone) : [wall.subtract(offset, 'minute')];
  const [time = -1, later = time] = moments.map(Number).sort((a, b) => a - b);
  if (time < 0 || dayjs.utc(time).year() > LAST_YEAR) return { problem: 'unread' };
  if (offset === null && !wallClock(time, timeZone).isSame(wall)) return { problem: 'skipped' };
  return later > time ? { time, twice: true } : { time };
}

/** Text that reads back as this moment on any later day. It names the offset only where it must. */
export function writeTypedTime(time: number, timeZone: string): string {
  const wall = wallClock(time, timeZone);
  const text = wall.format(wall.millisecond() ? 'YYYY-MM-DD HH:mm:ss.SSS' : 'YYYY-MM-DD HH:mm:ss');
  const isTwice = new Set(momentsShowing(wall, timeZone).map(Number)).size > 1;
  return isTwice ? `${text} ${utcOffset(timeZone, time).replace('UTC', '')}` : text;
}
